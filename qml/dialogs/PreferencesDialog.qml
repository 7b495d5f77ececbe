import QtQuick
import QtQuick.Layouts
import Marblewise

ModalDialog {
    id: dialog

    required property Sounds sounds
    required property Preferences kept

    title: qsTr("Preferences")
    preferredWidth: 460

    Choice {
        objectName: "appearance"
        label: qsTr("Appearance")
        labels: [qsTr("System"), qsTr("Light"), qsTr("Dark")]
        current: dialog.kept.appearance
        onChosen: index => dialog.kept.appearance = index
    }
    Choice {
        readonly property var codes: ["", "en", "es", "zh_CN"]

        objectName: "language"
        label: qsTr("Language")
        labels: [qsTr("System"), "English", "Español", "简体中文"]
        current: codes.indexOf(dialog.kept.language)
        onChosen: index => dialog.kept.language = codes[index]
    }
    Choice {
        readonly property var seconds: [3, 10, 60]

        label: qsTr("Solve searches for up to")
        labels: seconds.map(each => qsTr("%1 s").arg(each))
        current: seconds.indexOf(dialog.kept.searchSeconds)
        onChosen: index => dialog.kept.searchSeconds = seconds[index]
    }
    RowLayout {
        PlainText {
            text: qsTr("Volume")
        }
        MoveSlider {
            Layout.fillWidth: true
            to: 100
            stepSize: 10
            value: dialog.kept.volume
            onMoved: {
                dialog.kept.volume = value
                dialog.sounds.play("drop")
            }
            Accessible.name: qsTr("Volume")
        }
    }
    Toggle {
        text: qsTr("Reduce motion")
        checked: dialog.kept.reducedMotion
        onToggled: dialog.kept.reducedMotion = checked
    }
}

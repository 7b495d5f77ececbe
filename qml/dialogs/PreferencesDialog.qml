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
        Toggle {
            Layout.fillWidth: false
            text: qsTr("Sound")
            checked: !dialog.kept.muted
            onToggled: dialog.kept.muted = !checked
        }
        MoveSlider {
            Layout.fillWidth: true
            enabled: !dialog.kept.muted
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
    Toggle {
        text: qsTr("Show spoilers: advice, par and the moves ahead")
        checked: dialog.kept.spoilers
        onToggled: dialog.kept.spoilers = checked
    }
    Toggle {
        text: qsTr("Live verdict: how the game stands after each move")
        enabled: dialog.kept.spoilers
        checked: dialog.kept.liveVerdict
        onToggled: dialog.kept.liveVerdict = checked
    }
    Toggle {
        text: qsTr("Move map: grade every place while a ball is held")
        enabled: dialog.kept.spoilers
        checked: dialog.kept.moveMap
        onToggled: dialog.kept.moveMap = checked
    }
}

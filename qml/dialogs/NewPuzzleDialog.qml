import QtQuick
import QtQuick.Layouts
import Marblewise

Sheet {
    id: dialog

    readonly property Maker maker: Workspace.maker
    readonly property bool ofZuma: Workspace.game === Workspace.zuma

    title: ofZuma ? qsTr("New Zuma puzzle") : qsTr("New Ball Sort level")
    preferredWidth: 400
    onClosed: maker.cancel()

    Connections {
        target: dialog.maker

        function onMade() {
            dialog.close()
        }
    }

    Segments {
        objectName: "difficulty"
        labels: [qsTr("Easy"), qsTr("Medium"), qsTr("Hard")]
        current: dialog.maker.difficulty
        onChosen: index => dialog.maker.difficulty = index
    }
    Stepper {
        label: dialog.ofZuma ? qsTr("Balls in the row") : qsTr("Capacity")
        spread: true
        value: dialog.maker.size
        from: 2
        to: dialog.ofZuma ? 100 : 16
        onChosen: wanted => dialog.maker.size = wanted
    }
    Stepper {
        label: qsTr("Colours")
        spread: true
        value: dialog.maker.colours
        to: 20
        onChosen: wanted => dialog.maker.colours = wanted
    }
    Stepper {
        label: dialog.ofZuma ? qsTr("Balls in hand") : qsTr("Empty tubes")
        spread: true
        value: dialog.maker.spare
        to: dialog.ofZuma ? 60 : 6
        onChosen: wanted => dialog.maker.spare = wanted
    }
    Toggle {
        visible: dialog.ofZuma
        text: qsTr("Needs a pair to be split")
        checked: dialog.maker.needsSplit
        onToggled: dialog.maker.needsSplit = checked
    }
    ProblemLine {
        text: dialog.maker.problem
    }
    PushButton {
        objectName: "makeButton"
        Layout.fillWidth: true
        focus: true
        highlighted: !dialog.maker.busy
        text: dialog.maker.busy ? qsTr("Stop") : qsTr("Create")
        onClicked: dialog.maker.busy ? dialog.maker.cancel() : dialog.maker.make()
    }
}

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
        value: dialog.maker.size.value
        from: dialog.maker.size.least
        to: dialog.maker.size.most
        onChosen: wanted => dialog.maker.resize(wanted, dialog.maker.colours.value, dialog.maker.spare.value)
    }
    Stepper {
        label: qsTr("Colours")
        spread: true
        value: dialog.maker.colours.value
        from: dialog.maker.colours.least
        to: dialog.maker.colours.most
        onChosen: wanted => dialog.maker.resize(dialog.maker.size.value, wanted, dialog.maker.spare.value)
    }
    Stepper {
        label: dialog.ofZuma ? qsTr("Balls in hand") : qsTr("Empty tubes")
        spread: true
        value: dialog.maker.spare.value
        from: dialog.maker.spare.least
        to: dialog.maker.spare.most
        onChosen: wanted => dialog.maker.resize(dialog.maker.size.value, dialog.maker.colours.value, wanted)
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

pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Marblewise

ModalDialog {
    id: dialog

    required property Game game
    required property NewPuzzleModel newPuzzle

    title: dialog.game.words.newPuzzle
    preferredWidth: 400
    onClosed: newPuzzle.cancel()

    Connections {
        target: dialog.newPuzzle

        function onMade() {
            dialog.close()
        }
    }

    Segments {
        objectName: "difficulty"
        labels: [qsTr("Easy"), qsTr("Medium"), qsTr("Hard")]
        current: dialog.newPuzzle.difficulty
        onChosen: index => dialog.newPuzzle.difficulty = index
    }
    Stepper {
        label: dialog.game.words.size
        spread: true
        value: dialog.newPuzzle.size.value
        from: dialog.newPuzzle.size.least
        to: dialog.newPuzzle.size.most
        onChosen: wanted => dialog.newPuzzle.resize(wanted, dialog.newPuzzle.colours.value, dialog.newPuzzle.spare.value)
    }
    Stepper {
        label: qsTr("Colours")
        spread: true
        value: dialog.newPuzzle.colours.value
        from: dialog.newPuzzle.colours.least
        to: dialog.newPuzzle.colours.most
        onChosen: wanted => dialog.newPuzzle.resize(dialog.newPuzzle.size.value, wanted, dialog.newPuzzle.spare.value)
    }
    Stepper {
        label: dialog.game.words.spare
        spread: true
        value: dialog.newPuzzle.spare.value
        from: dialog.newPuzzle.spare.least
        to: dialog.newPuzzle.spare.most
        onChosen: wanted => dialog.newPuzzle.resize(dialog.newPuzzle.size.value, dialog.newPuzzle.colours.value, wanted)
    }
    Toggle {
        visible: dialog.game instanceof ZumaGame
        text: qsTr("Needs a pair to be split")
        checked: dialog.newPuzzle.needsSplit
        onToggled: dialog.newPuzzle.needsSplit = checked
    }
    Toggle {
        objectName: "specialTubes"
        visible: dialog.game instanceof SortGame
        text: qsTr("Special tubes")
        checked: dialog.newPuzzle.special
        onToggled: dialog.newPuzzle.special = checked
    }
    Repeater {
        model: dialog.game instanceof SortGame && dialog.newPuzzle.special
            ? [qsTr("Bolted tubes"), qsTr("One-colour tubes"), qsTr("Curtains"), qsTr("Counters"), qsTr("Locked tubes")] : []

        Stepper {
            required property int index
            required property string modelData

            objectName: `marks ${index}`
            label: modelData
            spread: true
            value: dialog.newPuzzle.marks[index]
            from: 0
            to: dialog.newPuzzle.mostMarks
            onChosen: wanted => dialog.newPuzzle.setMarks(index, wanted)
        }
    }
    ProblemLine {
        text: dialog.newPuzzle.problem
    }
    PushButton {
        objectName: "makeButton"
        Layout.fillWidth: true
        focus: true
        highlighted: !dialog.newPuzzle.busy
        text: dialog.newPuzzle.busy ? qsTr("Stop") : qsTr("Create")
        onClicked: dialog.newPuzzle.busy ? dialog.newPuzzle.cancel() : dialog.newPuzzle.make()
    }
}

import QtQuick
import QtQuick.Layouts
import Marblewise

// Chooses a method or two, and steps through the search.
GridLayout {
    id: controls

    required property Study study
    readonly property StudyChoices choices: study.choices

    Layout.fillHeight: false
    columns: (parent?.width ?? 0) < 1000 ? 1 : 2
    columnSpacing: Theme.margin

    RowLayout {
        Layout.fillWidth: false
        spacing: Theme.gap

        Picker {
            objectName: "treeMethod"
            labels: Array.from(controls.study.treeMethods)
            current: controls.choices.treeMethod
            onChosen: index => controls.choices.treeMethod = index
            Accessible.description: qsTr("Method")
        }
        Picker {
            objectName: "besideMethod"
            labels: Array.from(controls.study.besideMethods)
            current: controls.choices.besideMethod + 1
            onChosen: index => controls.choices.besideMethod = index - 1
            Accessible.description: qsTr("Second method")
        }
    }
    RowLayout {
        enabled: controls.study.steps > 0
        spacing: 4

        IconButton {
            objectName: "firstVisit"
            glyph: "first"
            text: qsTr("First step")
            onClicked: controls.choices.step = 1
        }
        IconButton {
            glyph: "back"
            text: qsTr("Previous step")
            autoRepeat: true
            enabled: controls.choices.step > 1
            onClicked: --controls.choices.step
        }
        IconButton {
            objectName: "nextVisit"
            glyph: "forward"
            text: qsTr("Next step")
            autoRepeat: true
            enabled: controls.choices.step < controls.study.steps
            onClicked: ++controls.choices.step
        }
        MoveSlider {
            Layout.fillWidth: true
            from: 1
            to: Math.max(1, controls.study.steps)
            value: Math.min(controls.choices.step, to)
            onMoved: controls.choices.step = Math.round(value)
            Accessible.name: qsTr("Step")
            Accessible.description: controls.study.description
        }
        PushButton {
            objectName: "putNode"
            text: qsTr("Put on the board")
            tip: qsTr("Or click any position of the tree")
            onClicked: controls.study.putNodeOnBoard(controls.study.currentNode)
        }
    }
}

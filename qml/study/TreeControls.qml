import QtQuick
import QtQuick.Layouts
import Marblewise

// Chooses a method, and steps through its search.
ColumnLayout {
    id: controls

    required property Study study
    readonly property StudyChoices choices: study.choices

    Layout.fillHeight: false
    spacing: Theme.gap

    Segments {
        objectName: "treeMethod"
        labels: Array.from(controls.study.treeMethods)
        current: controls.choices.treeMethod
        onChosen: index => controls.choices.treeMethod = index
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
            Layout.preferredWidth: 140
            from: 1
            to: Math.max(1, controls.study.steps)
            value: Math.min(controls.choices.step, to)
            onMoved: controls.choices.step = Math.round(value)
            Accessible.name: qsTr("Step")
        }
        Note {
            objectName: "visitText"
            visible: true
            text: controls.study.description
        }
        PushButton {
            objectName: "putNode"
            text: qsTr("Put on the board")
            tip: qsTr("Or click any position of the tree")
            onClicked: controls.study.putNodeOnBoard(controls.study.currentNode)
        }
    }
}

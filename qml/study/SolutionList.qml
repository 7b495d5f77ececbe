import QtQuick
import QtQuick.Layouts
import Marblewise

ColumnLayout {
    id: list

    required property Study study

    spacing: Theme.gap

    PlainText {
        objectName: "solutionCount"
        Layout.fillWidth: true
        text: list.study.description
        font.weight: Font.DemiBold
    }
    ChoiceList {
        id: lines

        objectName: "solution"
        Layout.fillWidth: true
        Layout.fillHeight: true
        labels: Array.from(list.study.solutions)
        current: list.study.choices.solution
        onChosen: index => list.study.choices.solution = index
    }
    PushButton {
        objectName: "putSolution"
        enabled: lines.count > 0
        text: qsTr("Put on the board")
        onClicked: list.study.putSolutionOnBoard()
    }
}

import QtQuick
import Marblewise

// Above the board: the move rule, the goal, and how many tubes stand in a row.
Flow {
    id: rules

    required property bool rowsAreGiven
    required property SortGame game
    required property int perRow
    readonly property list<string> goals: [qsTr("Full tubes"), qsTr("No mixed tube"), qsTr("One tube a colour")]

    spacing: Theme.gap

    Segments {
        objectName: "rule"
        labels: [qsTr("One ball"), qsTr("Whole run"), qsTr("Pour"), qsTr("Drain")]
        tips: [qsTr("A move carries the top ball"),
               qsTr("A move carries all top balls of one colour, if they all fit"),
               qsTr("A move carries as much of the top colour as fits, as in Water Sort"),
               qsTr("A move carries as much of the bottom colour as fits")]
        current: rules.game.rule
        onChosen: index => rules.game.rule = index
        Accessible.role: Accessible.Grouping
        Accessible.name: qsTr("Move rule")
    }
    Picker {
        objectName: "goal"
        flat: true
        labels: rules.goals
        current: rules.game.goal
        text: qsTr("Goal: %1").arg(labels[current])
        onChosen: index => rules.game.goal = index
    }
    Stepper {
        objectName: "perRow"
        height: Theme.controlHeight
        visible: !rules.rowsAreGiven
        label: qsTr("In a row")
        value: rules.perRow
        to: rules.game.capacities.length
        onChosen: wanted => rules.game.setTubesPerRow(wanted)
    }
}

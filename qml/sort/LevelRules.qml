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

    RuleSegments {
        objectName: "rule"
        current: rules.game.rule
        onChosen: index => rules.game.rule = index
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

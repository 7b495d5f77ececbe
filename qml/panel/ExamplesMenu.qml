import QtQuick
import Marblewise

AppMenu {
    component Example: AppMenuItem {
        required property string puzzle

        onTriggered: Workspace.openText(puzzle)
    }

    title: qsTr("Examples")

    Example {
        text: qsTr("A first cascade")
        puzzle: "zuma:WWRRBBWW/WRBRW"
    }
    Example {
        text: qsTr("Split a pair")
        puzzle: "zuma:RRWWRRBBRR/WB"
    }
    Example {
        text: qsTr("A colour that the row lacks")
        puzzle: "zuma:RRYGGYYRRYYGGYRR/GGBBB"
    }
    Example {
        text: qsTr("No solution")
        puzzle: "zuma:WRRBBW/RB"
    }
    Example {
        text: qsTr("64 balls")
        puzzle: "zuma:GRYYBRYBRRBBGGRBRBBRGGYYGGRBBYYBBRRBYYGGYYRRBBRYGRRGGRGGBBYRRGRR/GGBGYGGGGGRRRRYBGYYYBRGRGRRR"
    }
}

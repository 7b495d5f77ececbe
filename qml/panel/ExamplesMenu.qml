pragma ComponentBehavior: Bound
import QtQuick
import Marblewise

AppMenu {
    id: examples

    required property Opener opener

    signal picked

    component Example: AppMenuItem {
        required property string puzzle

        onTriggered: {
            examples.opener.openText(puzzle)
            examples.picked()
        }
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
    Divider {}
    Example {
        text: qsTr("Ball Sort: four colours")
        puzzle: "sort:ball:4:RGBY,BYRG,GRYB,YBGR,-,-"
    }
    Example {
        text: qsTr("Ball Sort: needs an extra tube")
        puzzle: "sort:ball:4:RGBY,BYRG,GRYB,YBGR,-"
    }
    Example {
        text: qsTr("Water Sort: special tubes")
        puzzle: "sort:pour:4:GYB,PRGP,BOYR+until.G,OGPO,YBOB+after.2,GPRY,R+fixed,-+only.O,-,-+locked"
    }
    Example {
        text: qsTr("Water Sort: 15 tubes")
        puzzle: "sort:pour:4:GLHG,IILC,HEKE,FJKK,CCBB,CFAJ,DEAD,HBDA,GLFG,DFII,EKJL,HBJA,-,-,-"
    }
}

import QtQuick
import Marblewise

// One mark of the move map: a star for a best move, a square with its cost, a cross for a loss.
Item {
    id: mark

    required property Coach coach
    required property int place
    required property real size
    readonly property int grade: coach.grades[place] ?? -1
    readonly property int extra: coach.extras[place] ?? 0
    readonly property bool loses: grade === Coach.Losing || grade === Coach.AlreadyLost

    objectName: `grade ${place}`
    width: size
    height: size
    visible: grade >= 0
    Accessible.role: Accessible.Indicator
    Accessible.name: grade === Coach.Best ? qsTr("Best") : loses ? qsTr("Loses")
                   : grade === Coach.Costly ? qsTr("Costs extra") : qsTr("Not known yet")

    Icon {
        anchors.centerIn: parent
        visible: mark.grade === Coach.Best || mark.loses
        name: mark.loses ? "close" : "star"
        color: mark.loses ? Theme.bad : Theme.good
        size: mark.size * 1.1
    }
    Rectangle {
        anchors.fill: parent
        visible: mark.grade === Coach.Costly || mark.grade === Coach.Unknown
        radius: 3
        color: mark.grade === Coach.Costly ? Theme.caution : "transparent"

        PlainText {
            anchors.centerIn: parent
            text: mark.grade !== Coach.Costly ? "?" : `+${mark.extra || ""}`
            color: mark.grade === Coach.Costly ? Theme.surface : Theme.faint
            font.pixelSize: mark.size * 0.6
            font.bold: true
            Accessible.ignored: true
        }
    }
}

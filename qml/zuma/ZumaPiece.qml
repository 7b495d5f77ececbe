import QtQuick
import Marblewise

// One ball of the row or the hand. It is placed by its centre, and glides there.
Item {
    id: piece

    required property int pieceId
    required property url art
    required property string symbol
    required property string colourName
    required property int holder
    required property int slot
    required property bool present
    required property bool moved
    required property bool vanishing

    property real size
    property int travelTime
    property bool lifted: false
    property bool carried: false
    property bool highlighted: false

    objectName: present ? `ball ${holder}/${slot}` : ""
    z: lifted ? 4 : moved ? 2 : present ? 1 : 0
    visible: opacity > 0
    opacity: present ? 1 : 0
    scale: !present ? 1.5 : lifted ? 1.15 : 1

    Behavior on x {
        enabled: !piece.carried && piece.travelTime > 0
        NumberAnimation { duration: piece.travelTime; easing.type: Easing.InOutCubic }
    }
    Behavior on y {
        enabled: !piece.carried && piece.travelTime > 0
        NumberAnimation { duration: piece.travelTime; easing.type: Easing.InOutCubic }
    }
    Behavior on size {
        enabled: piece.travelTime > 0
        NumberAnimation { duration: piece.travelTime }
    }
    Behavior on opacity {
        NumberAnimation { duration: piece.travelTime / 2 }
    }
    Behavior on scale {
        NumberAnimation { duration: piece.travelTime / 2; easing.type: Easing.OutQuad }
    }

    Rectangle {
        anchors.centerIn: parent
        width: piece.size * 1.08
        height: width
        radius: width / 2
        color: "transparent"
        border.width: Math.max(2, piece.size * 0.05)
        border.color: piece.vanishing ? Theme.text : Theme.accent
        visible: piece.vanishing || piece.highlighted || (piece.lifted && !piece.carried)
    }
    Ball {
        anchors.centerIn: parent
        size: piece.size
        source: piece.art
        Accessible.role: Accessible.Graphic
        Accessible.name: piece.holder === 0 ? qsTr("Ball %1 of the row: %2").arg(piece.slot + 1).arg(piece.colourName)
                                            : qsTr("In hand: %1").arg(piece.colourName)
    }
}

import QtQuick
import Marblewise

// One ball of the row or the hand.
PieceItem {
    id: piece

    required pieceId
    required property url art
    required property string symbol
    required property string colourName
    required property int holder
    required property int slot
    required property bool present
    required property bool moved
    required property bool vanishing

    property bool ringed: false

    signal burst

    objectName: present ? `ball ${holder}/${slot}` : ""
    z: afloat ? 4 : moved ? 2 : present ? 1 : 0
    onPresentChanged: {
        if (!present && vanishing)
            burst()
    }
    Accessible.role: Accessible.Graphic
    Accessible.name: holder === 0 ? qsTr("Ball %1 of the row: %2").arg(slot + 1).arg(colourName)
                                  : qsTr("In hand: %1").arg(colourName)

    Rectangle {
        anchors.fill: parent
        anchors.margins: -piece.width * 0.04
        radius: width / 2
        color: "transparent"
        border.width: Math.max(2, piece.width * 0.05)
        border.color: piece.vanishing ? Theme.text : Theme.accent
        visible: (piece.vanishing && piece.present) || piece.ringed
    }
    Ball {
        size: piece.width
        art: piece.art
    }
}

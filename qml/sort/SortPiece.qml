import QtQuick
import Marblewise

// One ball, or one layer of liquid.
PieceItem {
    id: piece

    required pieceId
    required property url art
    required property string symbol
    required property int holder
    required property int slot
    required property bool present
    required property bool moved

    required property bool liquid
    // Its tube is held, or is drawn with all that it holds by the pour.
    property bool carriedAlong: false
    property bool poured: false
    property bool suspect: false
    property bool doubtful: false

    objectName: present ? `ball ${holder}/${slot}` : ""
    z: afloat || carriedAlong ? 4 : 1

    Ball {
        visible: !piece.poured
        size: piece.width
        art: piece.art + (!piece.liquid || piece.afloat ? "" : piece.slot === 0 ? "/foot" : "/layer")
    }
    Rectangle {
        x: piece.width * 0.64
        y: -piece.width * 0.02
        width: Math.max(10, piece.width * 0.4)
        height: width
        radius: width / 2
        color: piece.suspect ? Theme.bad : Theme.caution
        border.color: Theme.surface
        border.width: 2
        visible: (piece.suspect || piece.doubtful) && !piece.poured

        PlainText {
            anchors.centerIn: parent
            text: piece.doubtful ? "?" : "!"
            color: Theme.surface
            font.pixelSize: parent.width * 0.7
            font.bold: true
            Accessible.ignored: true
        }
    }
}

import QtQuick
import Marblewise

// A layer in a tube, or a drop on its way to one.
Rectangle {
    id: liquid

    required property real size
    required property color fill
    required property color ink
    required property string symbol
    required property bool drop
    required property bool atBottom

    width: size
    height: size
    radius: drop || atBottom ? size / 2 : 0
    color: fill
    scale: drop ? 0.9 : 1

    Rectangle {
        width: liquid.size
        height: liquid.size / 2
        color: liquid.fill
        visible: liquid.atBottom && !liquid.drop
    }
    // Hidden layers look alike, but are not one run.
    Rectangle {
        width: liquid.size
        height: 1
        color: "#50000000"
        visible: liquid.symbol === "?"
    }
    // The light on the glass.
    Rectangle {
        x: liquid.size * 0.12
        width: liquid.size * 0.1
        height: liquid.size * (liquid.atBottom ? 0.55 : 1)
        color: "#38ffffff"
        visible: !liquid.drop
    }
    PlainText {
        anchors.centerIn: parent
        text: liquid.symbol
        color: liquid.ink
        font.pixelSize: Math.max(6, liquid.size * 0.42)
        font.bold: true
        font.underline: liquid.symbol !== liquid.symbol.toUpperCase()
        Accessible.ignored: true
    }
}

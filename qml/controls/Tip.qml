import QtQuick
import QtQuick.Controls
import Marblewise

ToolTip {
    id: tip

    delay: 600
    padding: Theme.gap
    contentItem: PlainText {
        text: tip.text
        font.pixelSize: Theme.smallFont
    }
    background: Rectangle {
        color: Theme.raised
        border.color: Theme.line
        radius: 6
    }
}

import QtQuick
import QtQuick.Layouts
import Marblewise

// Secondary text in a layout. Takes no room when empty.
PlainText {
    Layout.fillWidth: true
    visible: text !== ""
    color: Theme.faint
    font.pixelSize: Theme.smallFont + 1
}

import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Marblewise

// A quiet button for what few people will want.
AbstractButton {
    id: link

    Layout.fillWidth: true
    focusPolicy: Qt.TabFocus
    hoverEnabled: true
    Keys.onReturnPressed: clicked()
    Keys.onEnterPressed: clicked()
    contentItem: PlainText {
        text: link.text
        color: Theme.accent
        font.pixelSize: Theme.smallFont + 1
        font.underline: link.hovered
        Accessible.ignored: true
    }

    FocusRing {
        visible: link.visualFocus
    }
}

import QtQuick
import QtQuick.Controls
import Marblewise

MenuBarItem {
    id: title

    padding: 7
    leftPadding: 9
    rightPadding: 9
    background: Rectangle {
        radius: 6
        color: title.highlighted ? Theme.raised : "transparent"
    }
}

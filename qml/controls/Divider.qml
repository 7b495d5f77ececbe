import QtQuick
import QtQuick.Controls
import Marblewise

MenuSeparator {
    verticalPadding: 4
    contentItem: Rectangle {
        implicitHeight: 1
        color: Theme.line
    }
}

import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Marblewise

MenuItem {
    id: item

    property string note: (action as Command)?.keysText ?? ""
    // Set for the user's own text, where an ampersand is just that.
    property bool literal: false

    implicitHeight: 32
    implicitWidth: implicitContentWidth + leftPadding + rightPadding
    leftPadding: 30
    rightPadding: 12
    opacity: enabled ? 1 : 0.4
    indicator: Icon {
        x: 7
        y: (item.height - height) / 2
        size: 16
        name: "check"
        color: Theme.accent
        visible: item.checked
    }
    arrow: Icon {
        x: item.width - width - 6
        y: (item.height - height) / 2
        size: 16
        name: "forward"
        visible: item.subMenu !== null
    }
    contentItem: RowLayout {
        spacing: 28

        PlainText {
            Layout.fillWidth: true
            text: item.literal ? item.text : item.text.replace(/\(&.\)|&(?=\S)/, "")
            wrapMode: Text.NoWrap
            elide: Text.ElideMiddle
            Accessible.ignored: true
        }
        PlainText {
            text: item.note
            color: Theme.faint
            font.pixelSize: Theme.smallFont
            Accessible.ignored: true
        }
    }
    background: Rectangle {
        radius: 6
        color: item.highlighted ? Theme.raised : "transparent"
    }
}

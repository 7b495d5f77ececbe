import QtQuick
import QtQuick.Layouts
import Marblewise

// A column of content on a tinted ground.
Rectangle {
    id: card

    default property alias content: column.data
    property color tone: Theme.faint

    Layout.fillWidth: true
    implicitHeight: column.implicitHeight + 24
    radius: Theme.radius
    color: Theme.tint(tone, 0.1)
    border.color: Theme.tint(tone, 0.35)

    ColumnLayout {
        id: column

        x: 12
        y: 12
        width: card.width - 24
        spacing: 6
    }
}

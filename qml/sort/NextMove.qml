import QtQuick
import QtQuick.Layouts
import Marblewise

// The next move, large enough to copy to a phone at a glance.
ColumnLayout {
    id: next

    required property Timeline timeline

    spacing: 0

    RowLayout {
        Layout.alignment: Qt.AlignHCenter
        spacing: 12

        Ball {
            size: 36
            source: next.timeline.nextMove.art
        }
        PlainText {
            objectName: "nextMove"
            Layout.maximumWidth: next.width - 160
            text: next.timeline.nextMove.description
            font.pixelSize: 30
            font.weight: Font.DemiBold
            wrapMode: Text.NoWrap
            elide: Text.ElideRight
        }
    }
    PlainText {
        Layout.fillWidth: true
        horizontalAlignment: Text.AlignHCenter
        text: next.timeline.upcoming.length > 0 ? qsTr("Then %1").arg(Array.from(next.timeline.upcoming).join("   ·   "))
                                                : qsTr("The last move")
        color: Theme.faint
        wrapMode: Text.NoWrap
        elide: Text.ElideRight
    }
}

import QtQuick
import QtQuick.Layouts
import Marblewise

// The next move, large enough to copy to a phone at a glance.
RowLayout {
    id: next

    required property Timeline timeline
    readonly property bool waits: timeline.waits && !timeline.playing
    readonly property bool roomy: width > 640

    spacing: Theme.gap

    PushButton {
        objectName: "followBack"
        implicitHeight: 52
        visible: next.waits
        enabled: !next.timeline.atStart
        labelled: next.roomy
        glyph: "back"
        text: qsTr("Back")
        onClicked: next.timeline.stepBack()
    }
    ColumnLayout {
        spacing: 0

        RowLayout {
            Layout.alignment: Qt.AlignHCenter
            spacing: 12

            Ball {
                size: 36
                art: next.timeline.nextMove.art
            }
            PlainText {
                objectName: "nextMove"
                Layout.maximumWidth: next.width - (next.waits ? (next.roomy ? 310 : 220) : 60)
                text: next.timeline.nextMove.description
                font.pixelSize: next.roomy ? 30 : 24
                font.weight: Font.DemiBold
                wrapMode: Text.NoWrap
                elide: Text.ElideRight
            }
        }
        PlainText {
            objectName: "movePlace"
            Layout.fillWidth: true
            horizontalAlignment: Text.AlignHCenter
            text: next.waits ? qsTr("Move %1 of %2").arg(next.timeline.cursor + 1).arg(next.timeline.length)
                               + (next.timeline.nextMove.note === "" ? "" : ` · ${next.timeline.nextMove.note}`)
                : next.timeline.upcoming.length > 0 ? qsTr("Then %1").arg(Array.from(next.timeline.upcoming).join("   ·   "))
                : qsTr("The last move")
            color: Theme.faint
            wrapMode: Text.NoWrap
            elide: Text.ElideRight
        }
    }
    PushButton {
        objectName: "followNext"
        implicitHeight: 52
        implicitWidth: next.roomy ? 140 : 96
        visible: next.waits
        highlighted: true
        font.pixelSize: Theme.titleFont
        text: qsTr("Next")
        tip: qsTr("I have made this move (Space)")
        onClicked: next.timeline.stepForward()
    }
}

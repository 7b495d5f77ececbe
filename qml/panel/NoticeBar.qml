pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Marblewise

Rectangle {
    id: bar

    required property Notice notice
    readonly property color tone: notice.kind === Notice.Error ? Theme.bad : Theme.accent

    objectName: "noticeBar"
    visible: notice.text !== ""
    implicitHeight: content.implicitHeight + 1.5 * Theme.gap
    radius: Theme.radius
    color: Qt.tint(Theme.surface, Theme.tint(tone, 0.12))
    border.color: Theme.tint(tone, 0.5)
    Accessible.role: Accessible.Notification
    Accessible.name: notice.text

    Timer {
        id: expiry

        interval: 5000
        onTriggered: bar.notice.dismiss()
    }
    Connections {
        target: bar.notice

        function onChanged() {
            ScreenReader.announce(bar, bar.notice.text)
            expiry.stop()
            if (bar.notice.text !== "" && bar.notice.kind === Notice.Passing)
                expiry.start()
        }
    }

    // It floats, and what lies under it must not take its clicks.
    MouseArea {
        anchors.fill: parent
    }
    GridLayout {
        id: content

        readonly property bool narrow: bar.width < 420

        x: 12
        anchors.verticalCenter: parent.verticalCenter
        width: bar.width - 16
        rowSpacing: 4

        Icon {
            Layout.row: 0
            Layout.column: 0
            name: bar.notice.kind === Notice.Error ? "alert" : "info"
            color: bar.tone
        }
        PlainText {
            Layout.row: 0
            Layout.column: 1
            Layout.fillWidth: true
            text: bar.notice.text
            font.pixelSize: content.narrow ? Theme.smallFont + 1 : Theme.bodyFont
        }
        Flow {
            Layout.row: content.narrow ? 1 : 0
            Layout.column: content.narrow ? 1 : 2
            Layout.columnSpan: content.narrow ? 3 : 1
            Layout.fillWidth: content.narrow
            visible: bar.notice.offers.length > 0
            spacing: 4

            Repeater {
                model: bar.notice.offers

                PushButton {
                    required property int index
                    required property string modelData

                    objectName: `offer ${index}`
                    implicitHeight: 30
                    text: modelData
                    onClicked: bar.notice.take(index)
                }
            }
        }
        IconButton {
            Layout.row: 0
            Layout.column: 3
            implicitHeight: 30
            glyph: "close"
            text: qsTr("Dismiss")
            onClicked: bar.notice.dismiss()
        }
    }
}

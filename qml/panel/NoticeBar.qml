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
    implicitHeight: content.implicitHeight + Theme.gap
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

    RowLayout {
        id: content

        x: 12
        anchors.verticalCenter: parent.verticalCenter
        width: bar.width - 16
        spacing: Theme.gap

        Icon {
            name: bar.notice.kind === Notice.Error ? "alert" : "info"
            color: bar.tone
        }
        PlainText {
            Layout.fillWidth: true
            text: bar.notice.text
        }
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
        IconButton {
            glyph: "close"
            text: qsTr("Dismiss")
            onClicked: bar.notice.dismiss()
        }
    }
}

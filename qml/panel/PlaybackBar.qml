import QtQuick
import QtQuick.Layouts
import Marblewise

RowLayout {
    id: transport

    required property Timeline timeline
    property bool withWaves: false

    enabled: timeline.length > 0
    spacing: 2

    IconButton {
        glyph: "first"
        text: qsTr("To the start (Home)")
        enabled: !transport.timeline.atStart
        onClicked: transport.timeline.seek(0)
    }
    IconButton {
        objectName: "backButton"
        glyph: "back"
        text: qsTr("Previous move (Left)")
        enabled: !transport.timeline.atStart
        onClicked: transport.timeline.stepBack()
    }
    IconButton {
        visible: transport.withWaves
        glyph: "wave-back"
        text: qsTr("Previous wave (Shift+Left)")
        enabled: !transport.timeline.atStart
        onClicked: transport.timeline.waveBack()
    }
    IconButton {
        objectName: "playButton"
        flat: false
        glyph: transport.timeline.playing ? "pause" : "play"
        text: transport.timeline.playing ? qsTr("Pause (Space)") : qsTr("Play (Space)")
        onClicked: transport.timeline.togglePlayback()
    }
    IconButton {
        objectName: "waveButton"
        visible: transport.withWaves
        glyph: "wave-forward"
        text: qsTr("Next wave (Shift+Right)")
        enabled: !transport.timeline.atEnd
        onClicked: transport.timeline.waveForward()
    }
    IconButton {
        objectName: "forwardButton"
        glyph: "forward"
        text: qsTr("Next move (Right)")
        enabled: !transport.timeline.atEnd
        onClicked: transport.timeline.stepForward()
    }
    IconButton {
        glyph: "last"
        text: qsTr("To the end (End)")
        enabled: !transport.timeline.atEnd
        onClicked: transport.timeline.seek(transport.timeline.length)
    }
    Scrubber {
        id: scrubber

        objectName: "scrubber"
        Layout.fillWidth: true
        to: Math.max(1, transport.timeline.length)
        value: transport.timeline.cursor
        onMoved: transport.timeline.seek(Math.round(value))
        Accessible.name: qsTr("Move")
    }
    Words {
        Layout.minimumWidth: 64
        horizontalAlignment: Text.AlignHCenter
        text: `${transport.timeline.cursor} / ${transport.timeline.length}`
            + (transport.timeline.wave > 0 ? "\n" + qsTr("wave %1/%2").arg(transport.timeline.wave).arg(transport.timeline.waveCount) : "")
        color: Theme.faint
        font.pixelSize: Theme.smallFont
    }
    PushButton {
        objectName: "speedButton"
        Layout.preferredWidth: 48
        flat: true
        text: `${transport.timeline.speed.toLocaleString(Qt.locale(), "g", 2)}×`
        tip: qsTr("Playback speed")
        onClicked: Workspace.preferences.speed = transport.timeline.speed >= 4 ? 0.5 : 2 * transport.timeline.speed
    }
}

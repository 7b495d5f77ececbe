pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Marblewise

RowLayout {
    id: playbackBar

    required property Preferences preferences
    required property Timeline timeline
    property bool withWaves: false

    // A slow pace is given in seconds a move.
    function nameOf(speed: real): string {
        return speed < 0.5 ? qsTr("%1 s").arg(Math.round(Art.moveSeconds() / speed)) : `${speed.toLocaleString(Qt.locale(), "g", 2)}×`
    }

    spacing: 2

    IconButton {
        glyph: "first"
        text: qsTr("To the start (Home)")
        enabled: !playbackBar.timeline.atStart
        onClicked: playbackBar.timeline.seek(0)
    }
    IconButton {
        objectName: "backButton"
        glyph: "back"
        text: qsTr("Previous move (Left)")
        enabled: !playbackBar.timeline.atStart
        onClicked: playbackBar.timeline.stepBack()
    }
    IconButton {
        visible: playbackBar.withWaves
        glyph: "wave-back"
        text: qsTr("Previous wave (Shift+Left)")
        enabled: !playbackBar.timeline.atStart
        onClicked: playbackBar.timeline.waveBack()
    }
    IconButton {
        objectName: "playButton"
        flat: false
        glyph: playbackBar.timeline.playing ? "pause" : "play"
        text: playbackBar.timeline.playing ? qsTr("Pause (Space)") : playbackBar.timeline.waits ? qsTr("Play") : qsTr("Play (Space)")
        onClicked: playbackBar.timeline.togglePlayback()
    }
    IconButton {
        objectName: "waveButton"
        visible: playbackBar.withWaves
        glyph: "wave-forward"
        text: qsTr("Next wave (Shift+Right)")
        enabled: !playbackBar.timeline.atEnd
        onClicked: playbackBar.timeline.waveForward()
    }
    IconButton {
        objectName: "forwardButton"
        glyph: "forward"
        text: qsTr("Next move (Right)")
        enabled: !playbackBar.timeline.atEnd
        onClicked: playbackBar.timeline.stepForward()
    }
    IconButton {
        glyph: "last"
        text: qsTr("To the end (End)")
        enabled: !playbackBar.timeline.atEnd
        onClicked: playbackBar.timeline.seek(playbackBar.timeline.length)
    }
    MoveSlider {
        id: moveSlider

        objectName: "moveSlider"
        Layout.fillWidth: true
        to: Math.max(1, playbackBar.timeline.length)
        value: playbackBar.timeline.cursor
        onMoved: playbackBar.timeline.seek(Math.round(value))
        Accessible.name: qsTr("Move")
    }
    PlainText {
        Layout.minimumWidth: 64
        horizontalAlignment: Text.AlignHCenter
        text: `${playbackBar.timeline.cursor} / ${playbackBar.timeline.length}`
            + (playbackBar.timeline.wave > 0 ? "\n" + qsTr("wave %1/%2").arg(playbackBar.timeline.wave).arg(playbackBar.timeline.waveCount) : "")
        color: Theme.faint
        font.pixelSize: Theme.smallFont
    }
    PushButton {
        objectName: "speedButton"
        Layout.preferredWidth: 56
        flat: true
        text: playbackBar.nameOf(playbackBar.timeline.speed)
        tip: qsTr("Playback speed")
        onClicked: speedMenu.open()

        AppMenu {
            id: speedMenu

            y: -height

            Repeater {
                model: [4, 2, 1, 0.5, Art.moveSeconds() / 3, Art.moveSeconds() / 5]

                AppMenuItem {
                    required property real modelData

                    objectName: `speed ${text}`
                    text: playbackBar.nameOf(modelData)
                    checked: Math.abs(modelData - playbackBar.timeline.speed) < 0.01
                    onTriggered: playbackBar.preferences.speed = modelData
                }
            }
        }
    }
}

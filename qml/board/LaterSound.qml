import QtQuick
import Marblewise

// Plays a sound when a motion gets to it. A further sound takes its place.
Timer {
    property string name

    function playAfter(sound: string, milliseconds: int) {
        name = sound
        interval = milliseconds
        restart()
    }

    onTriggered: Workspace.sounds.play(name)
}

import QtQuick
import Marblewise

// Plays a sound when a motion gets to it. A further sound takes its place.
Timer {
    required property Sounds sounds
    property string name

    function playAfter(sound: string, milliseconds: int) {
        name = sound
        interval = milliseconds
        restart()
    }

    onTriggered: sounds.play(name)
}

import QtQuick
import Marblewise

// Shows each pour, and makes the sounds of Ball Sort. Whatever happens next ends a pour at once.
PourItem {
    id: pouring

    required property Sounds sounds
    required property SortGame game
    required property rackGeometry rack
    required property SortInput input
    property int finishedTubes: 0

    function stop() {
        running.stop()
        end()
        finishedTubes = game.finishedTubes
    }

    objectName: "pouring"
    glass: Theme.glass

    Connections {
        target: pouring.game.timeline

        function onMoveBegan() {
            const time = Theme.still ? 0 : pouring.game.timeline.travelTime
            running.stop()
            if (pouring.game.tilts && time > 0) {
                pouring.begin(pouring.game, pouring.rack, pouring.input.droppedAt, Theme.symbols)
                running.duration = time
                running.start()
            }
            sound.playAfter(pouring.game.liquid ? "pour" : "drop", time * (pouring.game.tilts ? Art.streamStart() : Art.landing()))
            if (pouring.game.finishedTubes > pouring.finishedTubes && !pouring.game.timeline.won)
                chime.playAfter("finish", time)
            pouring.finishedTubes = pouring.game.finishedTubes
        }
        function onSteered() {
            pouring.stop()
        }
    }
    Connections {
        target: pouring.game.board

        function onModelReset() {
            pouring.stop()
        }
    }
    NumberAnimation {
        id: running

        target: pouring
        property: "time"
        from: 0
        to: 1
        onFinished: pouring.end()
    }
    LaterSound {
        id: sound

        sounds: pouring.sounds
    }
    LaterSound {
        id: chime

        sounds: pouring.sounds
    }
}

pragma ComponentBehavior: Bound
import QtQuick
import Marblewise

// A moment of confetti for a win of the player's own. It takes no input, and any step ends it.
Item {
    id: celebration

    required property Levels levels
    required property Sounds sounds
    required property Game game
    readonly property bool won: game.timeline.won
    // The last step was a move, and not a jump or a load.
    property bool played: false
    property real time: 0

    function startIfEarned() {
        if (won && played && !game.timeline.showsSolution) {
            played = false
            wait.interval = Theme.still ? 0 : game.timeline.travelTime * 0.8
            wait.start()
        }
    }

    objectName: "celebration"
    visible: flying.running && !game.editor.active
    onWonChanged: {
        flying.stop()
        wait.stop()
        startIfEarned()
    }

    Connections {
        target: celebration.game.timeline

        function onHistoryChanged() {
            celebration.played = false
        }
        function onMoveBegan() {
            celebration.played = true
            celebration.startIfEarned()
        }
    }
    Timer {
        id: wait

        onTriggered: {
            celebration.sounds.play("win")
            if (!Theme.still)
                flying.start()
        }
    }
    NumberAnimation {
        id: flying

        target: celebration
        property: "time"
        from: 0
        to: 1
        duration: 1500
    }
    Repeater {
        model: flying.running ? 22 * Math.max(2, celebration.levels.starsEarned) : 0

        Rectangle {
            required property int index
            readonly property real across: 2 * Math.random() - 1
            readonly property real up: 0.9 + 0.9 * Math.random()

            x: celebration.width * (0.5 + 0.5 * across * celebration.time * (2 - celebration.time))
            y: celebration.height * (0.62 - up * celebration.time + 1.7 * celebration.time * celebration.time)
            width: 7 + index % 3 * 3
            height: 7
            radius: index % 2 * 3
            rotation: 900 * across * celebration.time
            opacity: Math.min(1, 4 * (1 - celebration.time))
            color: Qt.hsla(index * 0.137 % 1, 0.85, 0.56, 1)
        }
    }
}

import QtQuick
import Marblewise

// One ball, or one layer of liquid, placed by its centre. It travels whenever its seat changes.
Item {
    id: piece

    required property int pieceId
    required property url art
    required property string symbol
    required property int holder
    required property int slot
    required property bool present
    required property bool moved

    required property SortGame game
    property real size
    property point seat
    property point mouth
    property point exit
    // With no travel time it jumps, and with no arcs it goes straight.
    property int travelTime
    property bool arcs: true
    property bool lifted: false
    // Its tube is held, or is drawn with all that it holds by the pour.
    property bool carriedAlong: false
    property bool poured: false
    property bool suspect: false
    property bool doubtful: false

    property point start
    // The exit of the tube that it last sat in.
    property point lastExit
    property int lastHolder
    property real progress: 1
    property bool crossing: false
    readonly property bool afloat: lifted || (crossing && progress < Art.landing())

    function travel() {
        if (!present)
            return
        journey.stop()
        start = Qt.point(x, y)
        crossing = arcs && (Math.abs(seat.x - x) > 1 || holder !== lastHolder)
        lastHolder = holder
        journey.duration = crossing ? travelTime : Math.min(travelTime, seat.y > y ? 2 * Theme.quick : Theme.quick)
        if (journey.duration > 0)
            journey.start()
        else
            arrive()
    }

    function arrive() {
        progress = 1
        lastHolder = holder
        x = seat.x
        y = seat.y
        lastExit = exit
    }

    objectName: present ? `ball ${holder}/${slot}` : ""
    z: afloat || carriedAlong ? 4 : 1
    visible: present && !poured
    onSeatChanged: travel()
    onPresentChanged: {
        journey.stop()
        arrive()
    }
    onExitChanged: {
        if (Math.abs(exit.x - x) <= 1)
            lastExit = exit
    }
    onProgressChanged: {
        const out = crossing && Math.abs(start.x - lastExit.x) <= 1 ? lastExit : start
        // Liquid does not bounce.
        const time = game.liquid && (crossing || seat.y > start.y) ? Math.min(progress, Art.landing()) : progress
        const at = Art.flightAt(start, out, crossing ? mouth : start, seat, time)
        x = at.x
        y = at.y
    }
    Component.onCompleted: arrive()

    NumberAnimation {
        id: journey

        target: piece
        property: "progress"
        from: 0
        to: 1
        onFinished: piece.arrive()
    }

    Ball {
        anchors.centerIn: parent
        size: piece.size
        art: piece.art + (!piece.game.liquid || piece.afloat ? "" : piece.slot === 0 ? "/foot" : "/layer")
    }
    Rectangle {
        x: piece.size * 0.14
        y: -piece.size * 0.52
        width: Math.max(10, piece.size * 0.4)
        height: width
        radius: width / 2
        color: piece.suspect ? Theme.bad : Theme.caution
        border.color: Theme.surface
        border.width: 2
        visible: piece.suspect || piece.doubtful

        PlainText {
            anchors.centerIn: parent
            text: piece.doubtful ? "?" : "!"
            color: Theme.surface
            font.pixelSize: parent.width * 0.7
            font.bold: true
            Accessible.ignored: true
        }
    }
}

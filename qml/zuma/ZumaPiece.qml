import QtQuick
import Marblewise

// One ball of the row or the hand. It is placed by its centre, and travels when its seat changes.
Item {
    id: piece

    required property int pieceId
    required property url art
    required property string symbol
    required property string colourName
    required property int holder
    required property int slot
    required property bool present
    required property bool moved
    required property bool vanishing

    property real size
    property point seat
    property int travelTime
    property bool inView: true
    property bool lifted: false
    property bool carried: false
    property bool highlighted: false

    // Where it last came to rest in the row, or was bound for. Off the row it is not `inRow`.
    property point lastSeat
    property bool inRow: false

    signal burst

    function travel() {
        // A ball that has gone stays where it was while it fades.
        if (!present)
            return
        const roll = Art.roll(lastSeat, seat, size)
        const alongRow = inRow && holder === 0 && !carried
        journey.stop()
        lastSeat = seat
        inRow = holder === 0 && !carried
        face.rotation = 0
        face.opacity = 1
        if (carried || travelTime === 0 || !inView) {
            x = seat.x
            y = seat.y
            return
        }
        if (alongRow && roll.fadesIn) {
            x = roll.from.x
            y = roll.from.y
            face.opacity = 0
        }
        turning.to = alongRow ? roll.degrees : 0
        journey.start()
    }

    objectName: present ? `ball ${holder}/${slot}` : ""
    z: lifted ? 4 : moved ? 2 : present ? 1 : 0
    visible: opacity > 0 && inView
    opacity: present ? 1 : 0
    scale: !present ? 1.5 : lifted ? 1.15 : 1
    onSeatChanged: travel()
    onCarriedChanged: inRow = false
    onPresentChanged: {
        if (present)
            travel()
        else if (vanishing)
            burst()
    }
    Component.onCompleted: {
        journey.stop()
        x = seat.x
        y = seat.y
        lastSeat = seat
        inRow = holder === 0
    }

    ParallelAnimation {
        id: journey

        NumberAnimation { target: piece; property: "x"; to: piece.lastSeat.x; duration: piece.travelTime; easing.type: Easing.InOutCubic }
        NumberAnimation { target: piece; property: "y"; to: piece.lastSeat.y; duration: piece.travelTime; easing.type: Easing.InOutCubic }
        NumberAnimation { target: face; property: "opacity"; to: 1; duration: piece.travelTime; easing.type: Easing.InOutCubic }
        NumberAnimation { id: turning; target: face; property: "rotation"; duration: piece.travelTime; easing.type: Easing.InOutCubic }
    }
    Behavior on size {
        enabled: piece.travelTime > 0
        NumberAnimation { duration: piece.travelTime }
    }
    Behavior on opacity {
        NumberAnimation { duration: piece.travelTime / 2 }
    }
    Behavior on scale {
        NumberAnimation { duration: piece.travelTime / 2; easing.type: Easing.OutQuad }
    }

    Rectangle {
        anchors.centerIn: parent
        width: piece.size * 1.08
        height: width
        radius: width / 2
        color: "transparent"
        border.width: Math.max(2, piece.size * 0.05)
        border.color: piece.vanishing ? Theme.text : Theme.accent
        visible: (piece.vanishing && piece.present) || piece.highlighted || (piece.lifted && !piece.carried)
    }
    Ball {
        id: face

        anchors.centerIn: parent
        size: piece.size
        art: piece.art
        Accessible.role: Accessible.Graphic
        Accessible.name: piece.holder === 0 ? qsTr("Ball %1 of the row: %2").arg(piece.slot + 1).arg(piece.colourName)
                                            : qsTr("In hand: %1").arg(piece.colourName)
    }
}

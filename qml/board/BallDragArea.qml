import QtQuick
import Marblewise

// What the player holds. The board says what lies under a press, and acts on the drop or the tap.
MouseArea {
    id: dragArea

    required property Preferences preferences
    required property Sounds sounds
    // The colour held, or empty; and the piece, or -1 for a new ball from the palette.
    property string symbol: ""
    property int piece: -1
    property bool dragging: false
    property point pointer: Qt.point(-1, -1)
    property point origin
    // The press that picked a ball up must not also put it down.
    property bool freshlyHeld: false
    readonly property bool holding: symbol !== ""
    readonly property bool mapped: preferences.moveMap && preferences.spoilers

    signal touched(point at)
    signal dropped(point at)
    signal tapped(point at)
    signal erased(point at)
    signal aimed(point at)

    function hold(heldSymbol: string, heldPiece: int) {
        symbol = heldSymbol
        piece = heldPiece
        freshlyHeld = true
        sounds.play("pick")
    }

    function letGo() {
        dragging = false
        symbol = ""
        piece = -1
    }

    function moveTo(at: point, buttonDown: bool) {
        pointer = at
        if (buttonDown && holding && freshlyHeld && Math.hypot(at.x - origin.x, at.y - origin.y) > 6)
            dragging = true
        aimed(at)
    }

    function releaseAt(at: point) {
        if (dragging) {
            moveTo(at, true)
            dropped(at)
            letGo()
        } else if (!freshlyHeld) {
            tapped(at)
        }
    }

    hoverEnabled: true
    preventStealing: true
    acceptedButtons: Qt.LeftButton | Qt.RightButton
    onPressed: mouse => {
        origin = Qt.point(mouse.x, mouse.y)
        pointer = origin
        freshlyHeld = false
        if (mouse.button === Qt.LeftButton)
            touched(origin)
        else if (holding)
            letGo()
        else
            erased(origin)
    }
    onPositionChanged: mouse => moveTo(Qt.point(mouse.x, mouse.y), pressed)
    onReleased: mouse => {
        if (mouse.button === Qt.LeftButton)
            releaseAt(Qt.point(mouse.x, mouse.y))
    }
    onCanceled: letGo()
}

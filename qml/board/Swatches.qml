pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Marblewise

// The editor's colours, to click or to drag onto the board.
Flow {
    id: swatches

    required property Game game
    required property BallDragArea dragArea
    // Small notes under the balls, in the palette's order.
    property list<string> notes
    property string chosen
    required property real widest
    readonly property real ballSize: game.editor.palette.length > 30 ? 24 : Math.min(36, Math.max(16, Math.floor(widest / game.editor.palette.length) - 10))

    signal picked(string symbol)

    Layout.alignment: Qt.AlignHCenter
    Layout.bottomMargin: Theme.gap
    Layout.preferredWidth: Math.min(widest, game.editor.palette.length * (ballSize + 10))
    visible: game.editor.active
    spacing: 4

    Repeater {
        // By count, so that a change of palette does not destroy the swatch being dragged.
        model: swatches.game.editor.palette.length

        AbstractButton {
            id: swatch

            required property int index
            readonly property string symbol: swatches.game.editor.palette[index] ?? ""
            readonly property string note: swatches.notes[index] ?? ""

            readonly property bool over: note.length > 2

            objectName: `swatch ${symbol}`
            width: swatches.ballSize + 6
            height: width + (swatches.notes.length > 0 ? 14 : 0)
            focusPolicy: Qt.TabFocus
            text: `${swatches.game.board.nameOf(symbol)} ${note}`
            onClicked: swatches.picked(symbol)

            Rectangle {
                anchors.fill: parent
                radius: Theme.radius
                color: Theme.tint(Theme.accent, 0.2)
                border.color: Theme.accent
                visible: swatch.symbol === swatches.chosen
            }
            Ball {
                x: 3
                y: 3
                size: swatches.ballSize
                // The looks can change with any scene.
                art: swatches.game.editor.active && swatches.game.board.sizes ? swatches.game.board.artOf(swatch.symbol) : ""
                scale: area.containsMouse ? 1.1 : 1
            }
            PlainText {
                anchors.horizontalCenter: parent.horizontalCenter
                y: swatch.width - 1
                width: swatch.width + 6
                horizontalAlignment: Text.AlignHCenter
                text: swatch.note
                color: swatch.over ? Theme.bad : Theme.faint
                font.pixelSize: swatch.over ? Theme.smallFont - 2 : Theme.smallFont
                lineHeight: swatch.over ? 0.8 : 1
            }
            Tip {
                visible: area.containsMouse && !area.pressed
                text: visible ? qsTr("%1 (key %2)").arg(swatches.game.board.nameOf(swatch.symbol)).arg(swatches.game.board.labelOf(swatch.symbol)) : ""
            }
            FocusRing {
                visible: swatch.visualFocus
            }
            MouseArea {
                id: area

                anchors.fill: parent
                hoverEnabled: true
                preventStealing: true
                cursorShape: Qt.OpenHandCursor
                onPressed: mouse => {
                    swatches.dragArea.origin = mapToItem(swatches.dragArea, mouse.x, mouse.y)
                    swatches.dragArea.hold(swatch.symbol, -1)
                }
                onPositionChanged: mouse => {
                    if (pressed)
                        swatches.dragArea.moveTo(mapToItem(swatches.dragArea, mouse.x, mouse.y), true)
                }
                onReleased: mouse => {
                    const clicked = swatches.dragArea.holding && !swatches.dragArea.dragging
                    swatches.dragArea.releaseAt(mapToItem(swatches.dragArea, mouse.x, mouse.y))
                    swatches.dragArea.letGo()
                    if (clicked)
                        swatches.picked(swatch.symbol)
                }
                onCanceled: swatches.dragArea.letGo()
            }
        }
    }
}

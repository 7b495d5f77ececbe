pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Marblewise

// Changes and names the colours of the draft.
ModalDialog {
    id: dialog

    required property Game game
    readonly property list<string> symbols: Array.from(game.editor.palette).filter(symbol => symbol !== "?")

    title: qsTr("Colours")
    preferredWidth: 680

    Note {
        text: qsTr("Click a ball to change its colour, and type its name beside it. The letter on the right is its key.")
    }
    GridView {
        id: grid

        Layout.fillWidth: true
        Layout.preferredHeight: Math.min(contentHeight, 9 * cellHeight)
        cellWidth: Math.floor(width / 3)
        cellHeight: 44
        clip: true
        cacheBuffer: 0
        model: dialog.visible ? dialog.symbols.length : 0
        ScrollBar.vertical: ScrollBar {}

        delegate: RowLayout {
            id: row

            required property int index
            readonly property string symbol: dialog.symbols[index] ?? ""
            // The looks can change with any scene.
            readonly property string name: dialog.game.board.sizes ? dialog.game.board.nameOf(symbol) : ""

            width: grid.cellWidth - Theme.margin

            AbstractButton {
                id: ballButton

                implicitWidth: 34
                implicitHeight: 34
                focusPolicy: Qt.TabFocus
                text: qsTr("Change %1").arg(row.name)
                onClicked: dialog.game.editor.askForFill(row.symbol)

                Ball {
                    size: 34
                    art: dialog.game.board.sizes ? dialog.game.board.artOf(row.symbol) : ""
                }
                FocusRing {
                    visible: ballButton.visualFocus
                }
            }
            Field {
                objectName: `name ${row.symbol}`
                Layout.fillWidth: true
                maximumLength: 40
                text: row.name === row.symbol ? "" : row.name
                placeholderText: qsTr("Name")
                onEditingFinished: {
                    if ((text || row.symbol) !== row.name)
                        dialog.game.editor.setLook(row.symbol, text, dialog.game.board.fillOf(row.symbol))
                }
                Accessible.name: qsTr("Name")
            }
            PlainText {
                Layout.minimumWidth: 14
                text: dialog.game.board.sizes ? dialog.game.board.labelOf(row.symbol) : ""
                color: Theme.faint
            }
        }
    }
}

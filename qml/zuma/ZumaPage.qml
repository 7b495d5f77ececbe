pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Marblewise

GamePage {
    id: page

    required property Opener opener
    required property ZumaGame game
    readonly property ZumaEditor editor: game.zumaEditor

    function leaveFields() {
        board.forceActiveFocus()
    }

    board: zumaBoard
    howToPlay: qsTr("Drag a ball from your hand into the row. Three alike vanish. Clear the row in as few moves as you can.")
    howToEdit: qsTr("Type the row and the hand, or drag balls from the palette. Drag a ball away to delete it.")

    ColumnLayout {
        anchors.fill: parent
        spacing: 0

        RowLayout {
            Layout.margins: Theme.margin
            Layout.bottomMargin: 0
            visible: page.game.task === Game.Analyse || page.game.task === Game.Edit
            spacing: Theme.gap

            PlainText {
                text: qsTr("Row")
                color: Theme.faint
            }
            BallsField {
                id: rowField

                objectName: "rowField"
                Layout.preferredWidth: 300
                shown: page.editor.rowText
                Accessible.name: qsTr("Row")
            }
            PlainText {
                text: qsTr("Hand")
                color: Theme.faint
            }
            BallsField {
                id: handField

                objectName: "handField"
                Layout.preferredWidth: 150
                shown: page.editor.handText
                Accessible.name: qsTr("Hand")
            }
        }
        ProblemLine {
            Layout.margins: Theme.margin
            Layout.topMargin: Theme.gap
            Layout.bottomMargin: 0
            text: page.editor.problem
        }
        ZumaBoard {
            id: zumaBoard

            levels: page.levels
            preferences: page.preferences
            sounds: page.sounds
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.topMargin: page.game.task === Game.Play ? 40 : 0
            z: 1
            game: page.game
        }
        Swatches {
            widest: page.width - 2 * Theme.margin
            game: page.game
            dragArea: zumaBoard.dragArea
            onPicked: symbol => {
                const holder = handField.activeFocus ? 1 : 0
                page.editor.add(symbol, holder, page.game.board.sizes[holder])
            }
        }
    }

    Connections {
        target: page.editor

        function onActiveChanged() {
            if (!page.editor.active && page.visible)
                page.leaveFields()
        }
    }

    component BallsField: Field {
        required property string shown

        Layout.fillWidth: true
        font.letterSpacing: 1
        faulty: page.editor.problem !== ""
        onShownChanged: {
            if (text.trim() !== shown.trim()) {
                text = shown
                cursorPosition = activeFocus ? length : 0
            }
        }
        Component.onCompleted: text = shown
        onTextEdited: page.editor.type(rowField.text, handField.text)
        Keys.onPressed: event => {
            event.accepted = event.matches(StandardKey.Paste) && !page.opener.clipboardHoldsOnlyBalls()
            if (event.accepted)
                page.opener.paste()
        }
        onAccepted: {
            if (page.editor.finish())
                page.leaveFields()
        }
    }
}

pragma ComponentBehavior: Bound
import QtQuick
import Marblewise

// Sets the marks of the tube at the editor's cursor.
AppMenu {
    id: tubeMenu

    required property SortGame game
    readonly property SortEditor editor: game.sortEditor
    readonly property list<string> colours: Array.from(editor.palette).filter(symbol => symbol !== "?")

    objectName: "tubeMenu"
    margins: Theme.gap
    onOpened: currentIndex = 0

    MarkItem {
        game: tubeMenu.game
        mark: "fixed"
        text: qsTr("Bolted: gives nothing")
    }
    MarkItem {
        game: tubeMenu.game
        mark: "spare"
        text: qsTr("Spare: must end empty")
    }
    AppMenu {
        title: qsTr("Takes only")

        Repeater {
            model: tubeMenu.colours

            ColourItem {
                game: tubeMenu.game
                kind: "only"
            }
        }
    }
    Divider {}
    AppMenu {
        title: qsTr("Curtain, lifted by")

        Repeater {
            model: tubeMenu.colours

            ColourItem {
                game: tubeMenu.game
                kind: "until"
            }
        }
    }
    AppMenu {
        title: qsTr("Counter, opened by")

        Repeater {
            model: Math.max(1, tubeMenu.editor.tubeCount - 1)

            MarkItem {
                required property int index

                game: tubeMenu.game
                mark: `after.${index + 1}`
                text: qsTr("%n finished tube(s)", "", index + 1)
            }
        }
    }
    MarkItem {
        game: tubeMenu.game
        mark: "locked"
        text: qsTr("Locked")
    }
    Divider {}
    AppMenuItem {
        objectName: "noMarks"
        text: qsTr("No marks")
        enabled: tubeMenu.editor.cursorMarks.length > 0
        onTriggered: tubeMenu.editor.removeMarks()
    }

    component MarkItem: AppMenuItem {
        required property SortGame game
        required property string mark

        objectName: `mark ${mark}`
        checked: Array.from(game.sortEditor.cursorMarks).includes(mark)
        onTriggered: game.sortEditor.toggleMark(mark)
    }
    component ColourItem: MarkItem {
        id: item

        required property string kind
        required property string modelData

        mark: `${kind}.${modelData}`
        text: game.board.nameOf(modelData)
        literal: true
        leftPadding: 56

        Ball {
            x: 28
            anchors.verticalCenter: parent.verticalCenter
            size: 22
            art: item.game.board.artOf(item.modelData)
        }
    }
}

pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Marblewise

// The puzzles of a text that held several, or gave answers.
Rectangle {
    id: card

    required property bool spoilers
    required property PuzzleList list

    Layout.fillWidth: true
    implicitHeight: heading.height + rows.contentHeight + 10
    visible: list.count > 0
    radius: Theme.radius
    color: Theme.ground
    border.color: Theme.line

    RowLayout {
        id: heading

        x: 12
        width: card.width - 14
        spacing: 0

        PlainText {
            objectName: "listSummary"
            Layout.fillWidth: true
            text: card.list.summary
            font.weight: Font.DemiBold
        }
        IconButton {
            visible: card.list.count > 3
            glyph: "alert"
            text: qsTr("Next flagged puzzle")
            onClicked: card.list.chooseNextFlagged()
        }
        IconButton {
            glyph: "close"
            text: qsTr("Close the list")
            onClicked: card.list.close()
        }
    }
    ListView {
        id: rows

        anchors.fill: parent
        anchors.margins: 5
        anchors.topMargin: heading.height
        model: card.list
        currentIndex: card.list.current
        highlightMoveDuration: 0
        keyNavigationEnabled: false
        activeFocusOnTab: true
        clip: true
        cacheBuffer: 0
        boundsBehavior: Flickable.StopAtBounds
        Keys.onUpPressed: card.list.choose(card.list.current - 1)
        Keys.onDownPressed: card.list.choose(card.list.current + 1)
        Accessible.role: Accessible.List
        Accessible.name: qsTr("Puzzles")
        ScrollBar.vertical: ScrollBar {}

        delegate: ItemDelegate {
            id: row

            required property int index
            required property string notation
            required property string answer
            required property string claims
            required property bool flagged

            objectName: `puzzle ${index + 1}`
            width: rows.width
            padding: 6
            focusPolicy: Qt.NoFocus
            hoverEnabled: true
            text: `${answer} ${claims}`.trim()
            onClicked: card.list.choose(index)

            background: Rectangle {
                radius: 8
                color: row.index === card.list.current ? Theme.tint(Theme.accent, 0.18) : row.hovered ? Theme.raised : "transparent"
                border.color: Theme.accent
                border.width: rows.activeFocus && row.index === card.list.current ? 2 : 0
            }
            contentItem: ColumnLayout {
                spacing: 1

                Note {
                    text: `${row.index + 1}.  ${row.notation}`
                    wrapMode: Text.NoWrap
                    elide: Text.ElideRight
                }
                PlainText {
                    Layout.fillWidth: true
                    visible: card.spoilers
                    text: row.answer
                    color: row.flagged && row.claims === "" ? Theme.bad : Theme.text
                }
                Note {
                    text: card.spoilers ? row.claims : ""
                    color: row.flagged ? Theme.bad : Theme.faint
                    font.bold: row.flagged
                }
            }
        }
    }
}

pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Marblewise

ModalDialog {
    id: dialog

    required property Levels levels
    required property Game game
    required property Preferences preferences
    required property Commands commands
    property bool showsSeries: false

    title: dialog.game.words.levels
    preferredWidth: 900
    onOpened: {
        showsSeries = dialog.levels.current < 0 && dialog.levels.currentName !== ""
        grid.currentIndex = Math.max(0, dialog.levels.current)
        grid.forceActiveFocus()
    }

    Segments {
        objectName: "pack"
        labels: Array.from(dialog.levels.packNames).concat([qsTr("More, and statistics")])
        current: dialog.showsSeries ? labels.length - 1 : grid.pack
        onChosen: index => {
            dialog.showsSeries = index === labels.length - 1
            if (!dialog.showsSeries)
                grid.currentIndex = index * dialog.levels.packSize
        }
    }
    // Made afresh each time that it is shown. In Qt 6.4 a Loader cannot make a bound component.
    Repeater {
        model: dialog.showsSeries && dialog.visible ? 1 : 0

        SeriesPage {
            Layout.fillWidth: true
            Layout.preferredHeight: 4 * grid.cellHeight
            levels: dialog.levels
            game: dialog.game
            onPicked: dialog.close()
        }
    }
    GridView {
        id: grid

        // One pack fills the view.
        readonly property int pack: Math.max(0, currentIndex) / dialog.levels.packSize

        Layout.fillWidth: true
        Layout.preferredHeight: 4 * cellHeight
        visible: !dialog.showsSeries
        cellWidth: Math.floor(width / 6)
        cellHeight: 104
        model: dialog.visible ? dialog.levels : null
        contentY: pack * height
        highlightFollowsCurrentItem: false
        clip: true
        interactive: false
        cacheBuffer: 0
        keyNavigationEnabled: true
        activeFocusOnTab: true

        delegate: AbstractButton {
            id: tile

            required property int index
            required property string name
            required property int par
            required property int stars

            objectName: `level ${index + 1}`
            width: grid.cellWidth - 6
            height: grid.cellHeight - 6
            padding: Theme.gap
            hoverEnabled: true
            focusPolicy: Qt.NoFocus
            text: name
            Keys.onReturnPressed: clicked()
            onClicked: {
                dialog.levels.play(index)
                dialog.close()
            }

            background: Rectangle {
                radius: Theme.radius
                color: tile.hovered ? Theme.raised : tile.stars > 0 ? Theme.tint(Theme.good, 0.1) : Theme.ground
                border.color: tile.activeFocus ? Theme.accent : Theme.line
                border.width: tile.activeFocus ? 2 : 1
            }
            contentItem: ColumnLayout {
                spacing: 0

                RowLayout {
                    PlainText {
                        Layout.fillWidth: true
                        text: tile.index + 1
                        font.pixelSize: Theme.titleFont
                        font.weight: Font.DemiBold
                    }
                    Stars {
                        earned: tile.stars
                        size: 16
                    }
                }
                PlainText {
                    Layout.fillWidth: true
                    Layout.fillHeight: true
                    text: tile.name
                    font.pixelSize: Theme.smallFont + 1
                    elide: Text.ElideRight
                }
                Note {
                    text: dialog.preferences.spoilers ? qsTr("Par %1").arg(tile.par) : ""
                }
            }
        }
    }
    RowLayout {
        PlainText {
            Layout.fillWidth: true
            text: qsTr("Stars: %1 of %2").arg(dialog.levels.totalStars).arg(3 * dialog.levels.count)
            color: Theme.faint
        }
        PushButton {
            text: qsTr("Examples")
            onClicked: examples.open()

            ExamplesMenu {
                id: examples

                opener: dialog.commands.opener
                y: -height
                onPicked: dialog.close()
            }
        }
        PushButton {
            objectName: "newPuzzleButton"
            text: qsTr("New puzzle…")
            onClicked: {
                dialog.close()
                dialog.commands.newPuzzle.trigger()
            }
        }
    }
}

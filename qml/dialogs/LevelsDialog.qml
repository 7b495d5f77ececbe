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
    preferredWidth: 1000
    onOpened: {
        dialog.levels.refresh()
        showsSeries = dialog.levels.current < 0 && dialog.levels.currentName !== ""
        grid.currentIndex = Math.max(0, dialog.levels.current)
        grid.forceActiveFocus()
    }

    RowLayout {
        spacing: Theme.margin

        PushButton {
            objectName: "play daily"
            highlighted: !dialog.levels.solvedToday
            text: qsTr("Daily puzzle")
            onClicked: {
                dialog.levels.playSeries(Levels.Daily)
                dialog.close()
            }
        }
        PlainText {
            objectName: "today"
            Layout.fillWidth: true
            text: dialog.levels.streak > 0 ? qsTr("%1, streak %2").arg(dialog.levels.today).arg(dialog.levels.streak) : dialog.levels.today
            color: Theme.faint
        }
        WinMark {
            visible: solved
            stars: dialog.levels.starsToday
            solved: dialog.levels.solvedToday
            size: 20
        }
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
        cellHeight: Math.min(132, Math.floor(((Overlay.overlay?.height ?? 0) - 256) / 4))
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
            required property bool solved

            objectName: `level ${index + 1}`
            width: grid.cellWidth - 6
            height: grid.cellHeight - 6
            padding: 6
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
                color: tile.hovered ? Theme.raised : tile.solved ? Theme.tint(Theme.good, 0.1) : Theme.ground
                border.color: tile.activeFocus ? Theme.accent : Theme.line
                border.width: tile.activeFocus ? 2 : 1
            }
            contentItem: ColumnLayout {
                spacing: 0

                RowLayout {
                    spacing: 4

                    PlainText {
                        text: tile.index + 1
                        font.weight: Font.DemiBold
                    }
                    PlainText {
                        Layout.fillWidth: true
                        text: dialog.preferences.spoilers && tile.width > 130 ? qsTr("Par %1").arg(tile.par) : ""
                        color: Theme.faint
                        font.pixelSize: Theme.smallFont
                        wrapMode: Text.NoWrap
                        elide: Text.ElideRight
                    }
                    WinMark {
                        stars: tile.stars
                        solved: tile.solved
                        size: 14
                    }
                }
                LevelPicture {
                    Layout.fillWidth: true
                    Layout.fillHeight: true
                    levels: dialog.levels
                    row: tile.index
                    dark: Theme.dark
                }
                PlainText {
                    Layout.fillWidth: true
                    text: tile.name
                    font.pixelSize: Theme.smallFont
                    wrapMode: Text.NoWrap
                    elide: Text.ElideRight
                }
            }
        }
    }
    RowLayout {
        PlainText {
            Layout.fillWidth: true
            text: qsTr("Stars in the packs: %1 of %2").arg(dialog.levels.totalStars).arg(3 * dialog.levels.count)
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

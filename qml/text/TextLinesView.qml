pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import Marblewise

// A text with what was taken of it marked. Lines are selected as in a list of files.
ListView {
    id: view

    required property TextLines lines
    property int anchorRow: 0

    function selectTo(row: int, extend: bool, add: bool) {
        if (row < 0 || row >= count)
            return
        anchorRow = extend ? anchorRow : row
        currentIndex = row
        lines.select(anchorRow, row, add)
    }

    function rowAt(y: real): int {
        const row = indexAt(1, contentY + Math.max(-1, Math.min(y, height + 1)))
        return row >= 0 ? row : y < 0 ? 0 : count - 1
    }

    objectName: "textLines"
    model: lines
    clip: true
    activeFocusOnTab: true
    keyNavigationEnabled: false
    highlightMoveDuration: 0
    boundsBehavior: Flickable.StopAtBounds
    Keys.onUpPressed: event => selectTo(currentIndex - 1, event.modifiers & Qt.ShiftModifier, false)
    Keys.onDownPressed: event => selectTo(currentIndex + 1, event.modifiers & Qt.ShiftModifier, false)
    Accessible.role: Accessible.List
    Accessible.name: qsTr("The lines of the text")
    ScrollBar.vertical: ScrollBar {
        policy: size < 1 ? ScrollBar.AlwaysOn : ScrollBar.AlwaysOff
    }

    delegate: Rectangle {
        id: line

        required property int index
        required property string source
        required property bool taken
        required property bool questioned
        required property bool selected
        readonly property color tone: questioned ? Theme.caution : taken ? Theme.good : "transparent"

        objectName: `line ${index + 1}`
        width: view.width
        height: words.implicitHeight + 4
        color: selected ? Theme.tint(Theme.accent, 0.24) : taken || questioned ? Theme.tint(tone, 0.14) : "transparent"
        border.color: Theme.accent
        border.width: view.activeFocus && ListView.isCurrentItem ? 1 : 0
        Accessible.role: Accessible.ListItem
        Accessible.name: source
        Accessible.selected: selected

        Rectangle {
            width: 4
            height: line.height
            color: line.tone
        }
        PlainText {
            y: 2
            width: 40
            horizontalAlignment: Text.AlignRight
            wrapMode: Text.NoWrap
            text: line.index + 1
            color: Theme.faint
            font: words.font
        }
        PlainText {
            id: words

            x: 52
            y: 2
            width: line.width - x - 12
            text: line.source
            wrapMode: Text.WrapAnywhere
            maximumLineCount: 6
            elide: Text.ElideRight
            font.family: "monospace"
            font.pixelSize: Theme.smallFont + 1
        }
    }

    MouseArea {
        parent: view
        anchors.fill: parent
        anchors.rightMargin: 12
        preventStealing: true
        onPressed: mouse => view.selectTo(view.rowAt(mouse.y), mouse.modifiers & Qt.ShiftModifier, mouse.modifiers & Qt.ControlModifier)
        onPositionChanged: mouse => {
            if (view.rowAt(mouse.y) !== view.currentIndex)
                view.selectTo(view.rowAt(mouse.y), true, mouse.modifiers & Qt.ControlModifier)
        }
    }
}

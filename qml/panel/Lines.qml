import QtQuick
import QtQuick.Layouts
import Marblewise

// Every line that was tried, and what can be done with the one on show.
ColumnLayout {
    id: view

    required property Commands commands
    required property real mostHeight
    // In a small window, the list is a menu.
    readonly property bool folded: mostHeight < 110
    readonly property Game game: commands.game

    spacing: 0

    Picker {
        objectName: "linePicker"
        Layout.fillWidth: true
        implicitHeight: 32
        visible: view.folded
        labels: Array.from(view.game.lines.labels).map(label => label.split("\n")[0])
        current: view.game.lines.shown
        onChosen: index => view.game.timeline.showLine(index)
        Accessible.description: qsTr("Lines")
    }
    ChoiceList {
        id: lines

        objectName: "line"
        Layout.fillWidth: true
        Layout.preferredHeight: Math.min(contentHeight, view.mostHeight)
        visible: !view.folded
        fontSize: Theme.smallFont + 1
        labels: view.game.lines.labels
        current: view.game.lines.shown
        onChosen: index => view.game.timeline.showLine(index)
        Accessible.name: qsTr("Lines")

        Rectangle {
            parent: lines
            anchors.fill: parent
            z: -1
            radius: Theme.radius
            color: Theme.ground
        }
    }
    RowLayout {
        spacing: 0

        Link {
            objectName: "sideBySide"
            opacity: enabled ? 1 : 0
            action: view.commands.sideBySide
        }
        IconButton {
            objectName: "promoteLine"
            implicitHeight: 28
            action: view.commands.promoteLine
        }
        IconButton {
            objectName: "deleteLine"
            implicitHeight: 28
            action: view.commands.deleteLine
        }
    }
}

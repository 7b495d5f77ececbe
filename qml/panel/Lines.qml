import QtQuick
import QtQuick.Layouts
import Marblewise

// Every line that was tried, and what can be done with the one on show.
ColumnLayout {
    id: view

    required property Commands commands
    required property real mostHeight
    readonly property Game game: commands.game

    spacing: 0

    ChoiceList {
        id: lines

        objectName: "line"
        Layout.fillWidth: true
        Layout.preferredHeight: Math.min(contentHeight, view.mostHeight)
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

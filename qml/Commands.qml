import QtQuick
import Marblewise

// What menus, buttons and shortcuts can ask for.
QtObject {
    id: commands

    readonly property Game game: Workspace.game
    readonly property bool editing: game.editor.active

    readonly property Command solve: Command {
        text: qsTr("&Solve")
        shortcut: "Ctrl+Return"
        onTriggered: commands.game.solve()
    }
    readonly property Command stop: Command {
        text: qsTr("Stop")
        icon.name: "stop"
        shortcut: "Ctrl+."
        enabled: commands.game.solver.searching
        onTriggered: commands.game.solver.stop()
    }
    readonly property Command undo: Command {
        text: qsTr("Undo")
        icon.name: "undo"
        shortcut: "Ctrl+Z"
        enabled: commands.game.canUndo
        onTriggered: commands.game.undo()
    }
    readonly property Command redo: Command {
        text: qsTr("Redo")
        icon.name: "redo"
        shortcut: "Ctrl+Shift+Z"
        enabled: !commands.editing && !commands.game.timeline.atEnd
        onTriggered: commands.game.timeline.stepForward()
    }
    readonly property Command restart: Command {
        text: qsTr("Restart")
        icon.name: "restart"
        shortcut: "Ctrl+R"
        enabled: !commands.editing && !commands.game.timeline.atStart
        onTriggered: commands.game.timeline.seek(0)
    }
    readonly property Command edit: Command {
        text: qsTr("Edit")
        icon.name: "edit"
        shortcut: "Ctrl+E"
        onTriggered: commands.editing ? commands.game.editor.finish() : commands.game.editor.begin()
    }
    readonly property Command exportPicture: Command {
        text: qsTr("Export…")
        icon.name: "export"
        shortcut: "Ctrl+Shift+E"
        enabled: !commands.editing && !Workspace.exporter.busy
        onTriggered: Workspace.exporter.ask(commands.game)
    }
}

import QtQuick
import Marblewise

// What menus, buttons and shortcuts can ask for.
QtObject {
    id: commands

    readonly property Game game: Workspace.game
    readonly property Opener opener: Workspace.opener
    readonly property list<string> recentFiles: Workspace.saver.recentFiles
    readonly property list<Command> showGames: [showZuma, showSort]
    // A text under review, or a picture in which no level was found, stands in front of the game.
    required property bool covered
    readonly property TextReview text: opener.text
    readonly property bool editing: game.editor.active
    readonly property bool showsGame: !editing && !covered
    readonly property bool playing: game.task === Game.Play && !covered
    readonly property bool analysing: game.task === Game.Analyse && !covered

    readonly property Command solve: Command {
        text: qsTr("Solve")
        shortcut: "Ctrl+Return"
        enabled: !commands.covered || commands.text.active
        onTriggered: commands.text.active ? commands.text.accept(TextReview.Solve) : commands.game.solve()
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
        enabled: commands.game.canUndo || commands.covered
        onTriggered: commands.text.active ? commands.text.close() : commands.covered ? Workspace.screenshot.close() : commands.game.undo()
    }
    readonly property Command redo: Command {
        text: qsTr("Redo")
        icon.name: "redo"
        shortcut: "Ctrl+Shift+Z"
        enabled: commands.game.canRedo && !commands.covered
        onTriggered: commands.game.redo()
    }
    readonly property Command restart: Command {
        text: qsTr("Restart")
        icon.name: "restart"
        shortcut: "Ctrl+R"
        enabled: commands.showsGame && !commands.game.timeline.atStart
        onTriggered: commands.game.timeline.seek(0)
    }
    readonly property Command edit: Command {
        text: qsTr("Edit")
        icon.name: "edit"
        shortcut: "Ctrl+E"
        onTriggered: commands.text.active ? commands.text.accept(TextReview.Edit)
                   : commands.game.task === Game.Edit ? commands.game.editor.finish() : commands.game.editor.begin()
    }
    readonly property Command exportPicture: Command {
        text: qsTr("Export…")
        icon.name: "export"
        shortcut: "Ctrl+Shift+E"
        enabled: commands.showsGame
    }
    readonly property Command open: Command {
        text: qsTr("Open…")
        shortcut: "Ctrl+O"
        onTriggered: Workspace.opener.askForFile()
    }
    readonly property Command connectPhone: Command {
        text: qsTr("Connect phone…")
        icon.name: "phone"
        shortcut: "Ctrl+K"
    }
    readonly property Command save: Command {
        text: qsTr("Save")
        shortcut: "Ctrl+S"
        onTriggered: Workspace.saver.save()
    }
    readonly property Command saveAs: Command {
        text: qsTr("Save as…")
        shortcut: "Ctrl+Shift+S"
        onTriggered: Workspace.saver.saveAs()
    }
    readonly property Command paste: Command {
        text: qsTr("Paste")
        icon.name: "paste"
        shortcut: "Ctrl+V"
        onTriggered: Workspace.opener.paste()
    }
    readonly property Command copyPuzzle: Command {
        text: qsTr("Copy puzzle")
        shortcut: "Ctrl+C"
        enabled: commands.showsGame
        onTriggered: Workspace.saver.copyPuzzle()
    }
    readonly property Command copySolution: Command {
        text: qsTr("Copy solution")
        shortcut: "Ctrl+Shift+C"
        enabled: commands.showsGame && commands.game.timeline.length > 0
        onTriggered: Workspace.saver.copySolution()
    }
    readonly property Command copyPicture: Command {
        text: qsTr("Copy picture")
        enabled: commands.showsGame
        onTriggered: Workspace.exporter.copyPosition(commands.game)
    }
    readonly property Command hint: Command {
        text: qsTr("Hint")
        // On macOS, Command+H hides the program.
        shortcut: Qt.platform.os === "osx" ? "Ctrl+I" : "Ctrl+H"
        icon.name: "hint"
        enabled: Workspace.preferences.spoilers && commands.showsGame && !commands.game.timeline.won
        onTriggered: commands.game.coach.giveHint()
    }
    readonly property Command analyse: Command {
        text: commands.playing || !enabled ? qsTr("Analyse") : qsTr("Back to play")
        shortcut: "F2"
        enabled: commands.playing || (commands.analysing && Workspace.levels.currentName !== "")
        onTriggered: commands.playing ? commands.game.analyse() : commands.game.backToPlay()
    }
    readonly property Command previousLine: Command {
        text: qsTr("Previous line")
        shortcut: "Ctrl+Up"
        enabled: commands.analysing && commands.game.lines.shown > 0
        onTriggered: commands.game.timeline.showLine(commands.game.lines.shown - 1)
    }
    readonly property Command nextLine: Command {
        text: qsTr("Next line")
        shortcut: "Ctrl+Down"
        enabled: commands.analysing && commands.game.lines.shown < commands.game.lines.count - 1
        onTriggered: commands.game.timeline.showLine(commands.game.lines.shown + 1)
    }
    readonly property Command promoteLine: Command {
        text: qsTr("Make this my first line")
        icon.name: "promote"
        enabled: commands.analysing && commands.game.lines.shown > 0
        onTriggered: commands.game.timeline.promoteLine()
    }
    readonly property Command deleteLine: Command {
        text: qsTr("Delete this line")
        icon.name: "bin"
        enabled: commands.analysing && commands.game.timeline.length > 0
        onTriggered: commands.game.deleteLine()
    }
    readonly property Command sideBySide: Command {
        text: qsTr("Mine beside the shortest…")
        enabled: commands.showsGame && commands.game.lines.hasOwnMoves
    }
    readonly property Command study: Command {
        text: qsTr("Study…")
        shortcut: "Ctrl+T"
        enabled: commands.showsGame
    }
    readonly property Command levels: Command {
        text: qsTr("Levels…")
        shortcut: "Ctrl+L"
        icon.name: "levels"
    }
    readonly property Command newPuzzle: Command {
        text: qsTr("New puzzle…")
        shortcut: "Ctrl+N"
        icon.name: "plus"
    }
    readonly property Command liveVerdict: Command {
        text: qsTr("Live verdict")
        enabled: Workspace.preferences.spoilers
        checkable: true
        checked: commands.playing ? Workspace.preferences.liveVerdictInPlay : Workspace.preferences.liveVerdict
        onTriggered: {
            if (commands.playing)
                Workspace.preferences.liveVerdictInPlay = checked
            else
                Workspace.preferences.liveVerdict = checked
        }
    }
    readonly property Command moveMap: Command {
        text: qsTr("Move map")
        enabled: Workspace.preferences.spoilers
        checkable: true
        checked: Workspace.preferences.moveMap
        onTriggered: Workspace.preferences.moveMap = checked
    }
    readonly property Command spoilers: Command {
        text: qsTr("Show spoilers")
        shortcut: "Ctrl+Shift+H"
        checkable: true
        checked: Workspace.preferences.spoilers
        onTriggered: Workspace.preferences.spoilers = checked
    }
    readonly property Command symbols: Command {
        text: qsTr("Symbols on balls")
        checkable: true
        checked: Workspace.preferences.symbols
        onTriggered: Workspace.preferences.symbols = checked
    }
    readonly property Command mute: Command {
        text: qsTr("Mute")
        // On macOS, Command+M minimises the window.
        shortcut: Qt.platform.os === "osx" ? "Ctrl+Shift+M" : "Ctrl+M"
        checkable: true
        checked: Workspace.preferences.muted
        onTriggered: Workspace.preferences.muted = checked
    }
    readonly property Command colours: Command {
        text: qsTr("Change or name colours…")
        enabled: commands.editing
    }
    readonly property Command fullScreen: Command {
        text: qsTr("Full screen")
        shortcut: Qt.platform.os === "osx" ? "Ctrl+Meta+F" : "F11"
    }
    readonly property Command preferences: Command {
        text: qsTr("Preferences…")
        shortcut: "Ctrl+,"
    }
    readonly property Command rules: Command {
        text: qsTr("Rules")
        shortcut: "F1"
    }
    readonly property Command shortcuts: Command {
        text: qsTr("Keyboard shortcuts")
        shortcut: "Ctrl+/"
    }
    readonly property Command about: Command {
        text: qsTr("About Marblewise")
    }
    readonly property Command showZuma: Command {
        text: qsTr("Zuma")
        shortcut: "Ctrl+1"
        onTriggered: Workspace.game = Workspace.zuma
    }
    readonly property Command showSort: Command {
        text: qsTr("Ball Sort")
        shortcut: "Ctrl+2"
        onTriggered: Workspace.game = Workspace.sort
    }
    readonly property Command askBeforeQuitting: Command {}
    readonly property Command quit: Command {
        text: qsTr("Quit")
        shortcut: "Ctrl+Q"
    }
}

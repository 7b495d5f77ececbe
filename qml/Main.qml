pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Marblewise

ApplicationWindow {
    id: window

    readonly property Game game: Workspace.game
    readonly property GamePage page: game === zumaPage.game ? zumaPage : sortPage
    readonly property bool playing: game.task === Game.Play && !showsPictureAlone && !textPage.visible
    readonly property bool advises: Workspace.preferences.spoilers && !game.editor.active
    readonly property bool showsPictureAlone: sortPage.visible && sortPage.showsPictureAlone
    readonly property bool focusIsAstray: !activeFocusItem?.visible || !activeFocusItem.enabled
        || !activeFocusItem.parent || activeFocusItem === contentItem || activeFocusItem === contentItem.parent

    // Nothing hidden keeps the focus: it goes to the dialog around it, or else to the board.
    function recoverFocus() {
        if (!focusIsAstray || !active)
            return
        let item = activeFocusItem
        while (item && item !== Overlay.overlay)
            item = item.parent
        if (item)
            activeFocusItem.focus = false
        else
            (textPage.visible ? textPage : showsPictureAlone ? page : page.board).forceActiveFocus()
    }

    // Keys that neither the board nor a control has taken. Returns whether this one was used.
    function steer(key: int, shifted: bool): bool {
        const timeline = game.timeline
        if (key === Qt.Key_Escape) {
            game.editor.cancel()
            game.solver.stop()
            Workspace.notice.dismiss()
        } else if (game.editor.active) {
            return (key === Qt.Key_Return || key === Qt.Key_Enter) && game.editor.finish()
        } else if (key === Qt.Key_Left) {
            shifted ? timeline.waveBack() : timeline.stepBack()
        } else if (key === Qt.Key_Right) {
            shifted ? timeline.waveForward() : timeline.stepForward()
        } else if (key === Qt.Key_Home || key === Qt.Key_End) {
            timeline.seek(key === Qt.Key_Home ? 0 : timeline.length)
        } else if (key === Qt.Key_Space) {
            timeline.waits && !timeline.playing ? timeline.stepForward() : timeline.togglePlayback()
        } else {
            return false
        }
        return true
    }

    function rememberSize() {
        if (visibility === Window.Windowed) {
            Workspace.preferences.windowWidth = width
            Workspace.preferences.windowHeight = height
        }
        if (visibility === Window.Windowed || visibility === Window.Maximized)
            Workspace.preferences.windowMaximized = visibility === Window.Maximized
    }

    title: game.title !== "" ? `${game.title} – Marblewise` : "Marblewise"
    minimumWidth: 800
    minimumHeight: 600
    color: Theme.ground
    font.pixelSize: Theme.bodyFont
    palette {
        window: Theme.surface
        windowText: Theme.text
        base: Theme.surface
        text: Theme.text
        button: Theme.raised
        buttonText: Theme.text
        highlight: Theme.accent
        highlightedText: Theme.accentInk
        light: Theme.raised
        midlight: Theme.line
        mid: Theme.glass
        dark: Theme.glass
    }
    Component.onCompleted: {
        width = Math.min(Workspace.preferences.windowWidth, Screen.desktopAvailableWidth)
        height = Math.min(Workspace.preferences.windowHeight, Screen.desktopAvailableHeight)
        Workspace.preferences.windowMaximized ? showMaximized() : show()
    }
    onWidthChanged: resized.restart()
    onHeightChanged: resized.restart()
    onClosing: close => {
        rememberSize()
        Workspace.dataErrors.retry()
        close.accepted = !Workspace.dataErrors.unsaved
        if (!close.accepted)
            windowCommands.askBeforeQuitting.trigger()
    }
    onShowsPictureAloneChanged: {
        (showsPictureAlone ? page : page.board).forceActiveFocus()
        if (!showsPictureAlone && Workspace.notice.kind === Notice.Error)
            Workspace.notice.dismiss()
    }
    onFocusIsAstrayChanged: refocusing.restart()
    onActiveChanged: refocusing.restart()

    Binding { target: Theme; property: "dark"; value: Workspace.preferences.dark }
    Binding { target: Theme; property: "still"; value: Workspace.preferences.reducedMotion }
    Binding { target: Theme; property: "symbols"; value: Workspace.preferences.symbols }

    // Advice is worked out only for the game on show, and takes no time from Solve.
    Binding {
        target: window.game.coach
        property: "watching"
        when: window.advises && window.game.solver.verdict === Solver.None && (window.playing || Workspace.preferences.liveVerdict)
        value: true
    }
    Binding {
        target: window.game.review
        property: "wanted"
        when: window.advises && !window.playing && !window.game.solver.searching
        value: true
    }
    Binding {
        target: window.game.hardness
        property: "wanted"
        when: window.advises && window.game.task === Game.Analyse
        value: true
    }

    Timer {
        id: refocusing

        interval: 0
        onTriggered: window.recoverFocus()
    }
    // Quit, a logout and a crash do not close the window first.
    Timer {
        id: resized

        interval: 200
        onTriggered: window.rememberSize()
    }
    Connections {
        target: Application

        function onAboutToQuit() {
            window.rememberSize()
        }
    }

    Commands {
        id: windowCommands

        covered: window.showsPictureAlone || textPage.visible
        quit.onTriggered: window.close()
        fullScreen.onTriggered: window.visibility === Window.FullScreen ? window.showNormal() : window.showFullScreen()
    }

    ColumnLayout {
        anchors.fill: parent
        spacing: 0
        Keys.onPressed: event => {
            if (windowCommands.covered) {
                if (event.key === Qt.Key_Escape)
                    windowCommands.undo.trigger()
                return
            }
            window.page.board.offer(event)
            event.accepted = event.accepted || window.steer(event.key, event.modifiers & Qt.ShiftModifier)
        }

        TopBar {
            id: topBar

            phone: Workspace.phone
            Layout.fillWidth: true
            commands: windowCommands
        }
        TextPage {
            id: textPage

            Layout.fillWidth: true
            Layout.fillHeight: true
            review: Workspace.opener.text
        }
        RowLayout {
            visible: !textPage.visible
            spacing: 0

            Rectangle {
                Layout.fillWidth: true
                Layout.fillHeight: true
                z: 1
                gradient: Gradient {
                    GradientStop { position: 0; color: Theme.ground }
                    GradientStop { position: 1; color: Theme.groundLow }
                }

                Item {
                    anchors.fill: parent
                    anchors.topMargin: window.playing ? playHeader.y + playHeader.height : 0
                    anchors.bottomMargin: window.playing ? playBar.height + Theme.margin
                                        : window.game.editor.active || window.showsPictureAlone ? 0 : playbackBar.height + 2 * Theme.gap
                    z: 1

                    ZumaPage {
                        id: zumaPage

                        levels: Workspace.levels
                        preferences: Workspace.preferences
                        sounds: Workspace.sounds
                        opener: Workspace.opener
                        visible: window.game === game
                        game: Workspace.zuma
                    }
                    SortPage {
                        id: sortPage

                        levels: Workspace.levels
                        preferences: Workspace.preferences
                        sounds: Workspace.sounds
                        screenshot: Workspace.screenshot
                        visible: window.game === game
                        game: Workspace.sort
                        onPhoneAsked: windowCommands.connectPhone.trigger()
                    }
                }
                Celebration {
                    levels: Workspace.levels
                    sounds: Workspace.sounds
                    anchors.fill: parent
                    z: 2
                    game: window.game
                }
                PlaybackBar {
                    id: playbackBar

                    preferences: Workspace.preferences
                    x: Theme.margin
                    y: parent.height - height - 12
                    width: parent.width - 2 * Theme.margin
                    visible: window.game.task === Game.Analyse && timeline.length > 0 && !window.showsPictureAlone
                    timeline: window.game.timeline
                    withWaves: zumaPage.visible
                }
                PlayHeader {
                    id: playHeader

                    x: 1.5 * Theme.margin
                    y: 12
                    width: parent.width - 2 * x
                    visible: window.playing
                    levels: Workspace.levels
                    game: window.game
                    dataErrors: Workspace.dataErrors
                    spoilers: Workspace.preferences.spoilers
                }
                PlayBar {
                    id: playBar

                    x: Theme.margin
                    y: parent.height - height - Theme.margin
                    width: parent.width - 2 * x
                    visible: window.playing
                    commands: windowCommands
                    preferences: Workspace.preferences
                    howToPlay: window.page.howToPlay
                }
            }
            SidePanel {
                id: sidePanel

                visible: !window.playing
                reserved: notice.visible && notice.inPanel ? notice.height : 0
                levels: Workspace.levels
                list: Workspace.list
                preferences: Workspace.preferences
                dataErrors: Workspace.dataErrors
                Layout.fillHeight: true
                Layout.preferredWidth: Math.max(268, Math.min(380, window.width * 0.26))
                game: window.game
                commands: windowCommands
                page: window.page
                blank: window.showsPictureAlone
            }
        }
    }

    // What stays goes to the foot of the panel, where it covers nothing of the board.
    NoticeBar {
        id: notice

        readonly property bool inPanel: !window.playing && !textPage.visible && Workspace.notice.kind !== Notice.Passing
        readonly property real boardWidth: window.playing || textPage.visible ? window.width : sidePanel.x

        x: inPanel ? sidePanel.x + Theme.gap : (boardWidth - width) / 2
        y: inPanel ? window.height - height - Theme.gap : topBar.height + (window.playing ? playHeader.y + playHeader.height : 60)
        width: inPanel ? sidePanel.width - 2 * Theme.gap : Math.min(640, boardWidth - 2 * Theme.margin)
        notice: Workspace.notice
    }

    LazyDialog {
        command: windowCommands.sideBySide
        dialog: SideBySideDialog {
            exporter: Workspace.exporter
            game: window.game
            onExportAsked: {
                windowCommands.exportPicture.trigger()
                exporter.kind = 5
            }
        }
    }
    LazyDialog {
        command: windowCommands.exportPicture
        dialog: ExportDialog { exporter: Workspace.exporter; kept: Workspace.preferences; game: window.game }
    }
    LazyDialog {
        command: windowCommands.levels
        dialog: LevelsDialog { levels: Workspace.levels; preferences: Workspace.preferences; game: window.game; commands: windowCommands }
    }
    LazyDialog {
        command: windowCommands.newPuzzle
        dialog: NewPuzzleDialog { newPuzzle: Workspace.newPuzzle; game: window.game }
    }
    LazyDialog {
        command: windowCommands.connectPhone
        dialog: PhoneDialog { link: Workspace.phone }
    }
    LazyDialog {
        command: windowCommands.colours
        dialog: ColoursDialog { game: window.game }
    }
    LazyDialog {
        command: windowCommands.study
        dialog: StudyDialog { study: Workspace.study; zuma: Workspace.zuma; judging: Workspace.judging; testFiles: Workspace.testFiles; preferences: Workspace.preferences }
    }
    LazyDialog {
        command: windowCommands.preferences
        dialog: PreferencesDialog { kept: Workspace.preferences; sounds: Workspace.sounds }
    }
    LazyDialog {
        command: windowCommands.rules
        dialog: RulesDialog {}
    }
    LazyDialog {
        command: windowCommands.shortcuts
        dialog: ShortcutsDialog { commands: windowCommands }
    }
    LazyDialog {
        command: windowCommands.about
        dialog: AboutDialog {}
    }
    LazyDialog {
        command: windowCommands.askBeforeQuitting
        dialog: UnsavedDialog { errors: Workspace.dataErrors }
    }
    DropZone {
        opener: Workspace.opener
        anchors.fill: parent
    }
}

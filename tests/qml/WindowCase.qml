import QtQuick
import QtTest
import Marblewise

// A test of the whole window, in which any warning is a failure.
TestCase {
    id: test

    // All but what Qt says of a machine with no desktop and no sound server.
    readonly property var ourWarnings: /^(?!This plugin does not support|PulseAudioService|QUnifiedTimer::stopAnimationDriver)/
    property Main window
    readonly property var game: Workspace.game
    readonly property Item content: window?.contentItem ?? null

    function initTestCase() {
        failOnWarning(ourWarnings)
        Workspace.preferences.reducedMotion = true
        Workspace.preferences.speed = 8
        window = mainWindow.createObject(null)
        window.requestActivate()
        tryVerify(() => window.active)
        settle()
    }

    function cleanupTestCase() {
        window.destroy()
        wait(0)
    }

    function init() {
        failOnWarning(ourWarnings)
    }

    function settle() {
        // The first frame lays the window out, and the second shows the boards at their new size.
        for (let frame = 0; frame < 2; ++frame) {
            window.update()
            verify(waitForRendering(content))
        }
    }

    function search(item, name) {
        if (!item.visible)
            return null
        if (item.objectName === name)
            return item
        for (let index = 0; index < item.children.length; ++index) {
            const found = search(item.children[index], name)
            if (found)
                return found
        }
        return null
    }

    // Only what can be seen, popups included.
    function shown(name) {
        search(content, "playArea")?.ensurePolished()
        let root = content
        while (root.parent)
            root = root.parent
        return search(root, name)
    }

    function find(name) {
        tryVerify(() => shown(name) !== null, 10000, `${name} is shown`)
        return shown(name)
    }

    function centre(name) {
        const item = find(name)
        return item.mapToItem(content, item.width / 2, item.height / 2)
    }

    function open(text) {
        Workspace.opener.openText(text)
        awaitOpener()
    }

    function awaitOpener() {
        tryVerify(() => !Workspace.opener.busy, 20000)
        settle()
    }

    function clickAt(point, button) {
        mouseMove(content, point.x, point.y)
        mouseClick(content, point.x, point.y, button ?? Qt.LeftButton)
        settle()
    }

    function click(name) {
        find(name)
        settle()
        clickAt(centre(name))
    }

    function lift(from, to) {
        mousePress(content, from.x, from.y)
        mouseMove(content, (from.x + to.x) / 2, (from.y + to.y) / 2)
        mouseMove(content, to.x, to.y)
    }

    function drag(from, to) {
        lift(from, to)
        mouseRelease(content, to.x, to.y)
        settle()
    }

    function type(text) {
        for (const character of text)
            keyClick(character)
    }

    function between(one, other) {
        const a = centre(one), b = centre(other)
        return Qt.point((a.x + b.x) / 2, (a.y + b.y) / 2)
    }

    // The board as "RRB/BB" or "AB/BA/".
    function board() {
        return Array.from(game.board.sizes).map((size, holder) => Array.from({ length: size },
            (_, slot) => game.board.symbolOf(game.board.pieceAt(holder, slot))).join("")).join("/")
    }

    function expectBoard(wanted) {
        for (let tries = 0; tries < 200 && board() !== wanted; ++tries)
            wait(25)
        compare(board(), wanted)
    }

    function isResting() {
        return !shown("playArea").moving && !shown("pouring") && !window.page.board.holding
            && game.timeline.wave === 0 && !game.timeline.playing
    }

    // Where the geometry puts a ball, or null if it is scrolled away.
    function squareOf(holder, slot, symbol) {
        const board = window.page.board, count = game.board.sizes[holder]
        const track = game !== Workspace.zuma ? null : holder === 0 ? board.row : board.hand
        if (holder === 0 && track?.visibilityOf(slot) === 0)
            return null
        const middle = !track ? board.rack.centreOf(holder, slot)
                     : holder === 1 && game.stacks !== "" ? track.centreOf(game.stacks.indexOf(symbol), game.stacks.length)
                     : track.centreOf(slot, count)
        const size = (track ?? board.rack).ballSize
        return board.mapToItem(content, Qt.rect(middle.x - size / 2, middle.y - size / 2, size, size))
    }

    // What is wrong with the pixels of a board at rest.
    function faultsOnBoard() {
        const covers = [shown("endBanner"), shown("noticeBar")].filter(Boolean)
            .map(item => item.mapToItem(content, Qt.rect(0, 0, item.width, item.height)))
        const balls = []
        let expected = 0
        Array.from(game.board.sizes).forEach((count, holder) => {
            for (let slot = 0; slot < count; ++slot) {
                const symbol = game.board.symbolOf(game.board.pieceAt(holder, slot))
                const square = squareOf(holder, slot, symbol)
                expected += square ? 1 : 0
                const isCovered = !square
                    || covers.some(box => box.left < square.right && square.left < box.right && box.top < square.bottom && square.top < box.bottom)
                if (!isCovered)
                    balls.push({ name: `ball ${holder}/${slot}`, square, art: game.board.artOf(symbol) + (game.liquid ? "/layer" : "") })
            }
        })
        const faults = Array.from(harness.ballsNotDrawn(window, balls))
        const drawn = Array.from(shown("playArea").children).filter(item => item instanceof PieceItem && item.visible).length
        return drawn === expected ? faults : [...faults, `${drawn} balls are drawn, not ${expected}`]
    }

    // Bursts, caps and confetti may still be in front for a moment.
    function expectDrawn(what) {
        tryVerify(isResting, 20000)
        for (let tries = 0; tries < 100 && faultsOnBoard().length > 0; ++tries)
            wait(30)
        compare(faultsOnBoard().join(", "), "", `${what}: ${board()}`)
    }

    function expectText(name, text) {
        tryCompare(find(name), "text", text, 20000)
    }

    Component {
        id: mainWindow

        Main {}
    }
}

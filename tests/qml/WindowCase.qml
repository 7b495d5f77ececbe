import QtQuick
import QtTest
import Marblewise

// A test of the whole window, in which any warning is a failure.
TestCase {
    id: test

    // All but what the offscreen platform says of itself when a file dialog opens.
    readonly property var ourWarnings: /^(?!This plugin does not support)/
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

    function expectText(name, text) {
        tryCompare(find(name), "text", text, 20000)
    }

    Component {
        id: mainWindow

        Main {}
    }
}

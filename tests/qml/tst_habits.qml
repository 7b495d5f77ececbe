import QtQuick
import Marblewise

WindowCase {
    name: "Habits"

    function test_languageSwitchesLive() {
        open("zuma:RRBB/RB")
        click("solveButton")
        expectText("headline", "Shortest: 2 moves")
        keyClick(Qt.Key_Comma, Qt.ControlModifier)
        settle()
        click("language 2")
        expectText("solveButton", "Resolver")
        verify(find("headline").text.includes("2 movimientos"))
        click("language 3")
        verify(find("headline").text.includes("2 步"))
        click("language 1")
        expectText("solveButton", "Solve")
        click("closeDialog")
    }

    function test_tabReachesSolveAndShowsItsFocus() {
        open("sort:ball:2:RG,GR,-")
        for (let presses = 0; presses < 40 && !find("solveButton").visualFocus; ++presses)
            keyClick(Qt.Key_Tab)
        keyClick(Qt.Key_Space)
        expectText("headline", "Shortest: 3 moves")
    }

    function test_tubesHaveAccessibleNames() {
        open("sort:ball:2:BG,GB,-")
        compare(find("tube 1").Accessible.name, "Tube 1: blue, green")
        compare(find("tube 3").Accessible.name, "Tube 3: empty")
    }

    function test_aMenuOpensAgainAfterEscape() {
        const view = window.contentItem.mapFromItem(find("menus").itemAt(3), 9, 9)
        for (let round = 0; round < 3; ++round) {
            clickAt(view)
            tryVerify(() => find("menus").menuAt(3).opened)
            keyClick(Qt.Key_Escape)
            tryVerify(() => !find("menus").menuAt(3).visible)
            if (round === 0)
                clickAt(Qt.point(300, 300))
        }
    }

    function test_noticesAreAnnounced() {
        const heard = []
        const listen = text => heard.push(text)
        ScreenReader.announced.connect(listen)
        open("zuma:RRRB/BB")
        tryVerify(() => heard.includes(Workspace.notice.text))
        ScreenReader.announced.disconnect(listen)
    }

    function test_aFileFromTheFinderOpens() {
        const path = harness.scratch("finder.marblewise")
        open("zuma:GGY/GYY")
        Workspace.saver.saveTo(path)
        open("zuma:RR/R")
        harness.sendFileToOpen(path)
        expectBoard("GGY/GYY")
    }

    function test_theSizeIsKeptWithoutClosing() {
        window.height = 650
        tryCompare(Workspace.preferences, "windowHeight", 650)
    }

    function test_darkTheme() {
        Workspace.preferences.appearance = Preferences.Dark
        verify(window.color.hslLightness < 0.2)
        Workspace.preferences.appearance = Preferences.Light
        verify(window.color.hslLightness > 0.8)
    }
}

import QtQuick
import Marblewise

// The window's own board stands in for a phone.
WindowCase {
    name: "Screenshot"

    readonly property ScreenshotReview review: Workspace.screenshot

    function photograph(level, name) {
        open(level)
        grabImage(content).save(harness.scratch(name))
        return harness.scratch(name)
    }

    // The level in hand would be recognised, and not read anew.
    function importAsNew(path) {
        open("sort:ball:2:RG,GR,-")
        importFile(path)
        click("editReading")
    }

    function importFile(path) {
        Workspace.opener.openFile(path)
        awaitOpener()
    }

    function inPicture(place) {
        const view = find("screenshot")
        return view.mapToItem(content, view.frame.x + view.frame.width * place.x / content.width,
                              view.frame.y + view.frame.height * place.y / content.height)
    }

    function test_aLevelIsReadCorrectedAndSolved() {
        const path = photograph("sort:ball:4:RGBY,BYRG,GRYB,YBGR,-,-", "level.png")
        const firstBall = centre("ball 0/0")
        open("sort:ball:2:RG,GR,-")
        open("zuma:RB/G")
        importFile(path)
        expectBoard("RGBY/BYRG/GRYB/YBGR//")
        clickAt(inPicture(firstBall))
        verify(board()[0] !== "R")
        click("solveButton")
        verify(find("readingRemark").text.includes("really red?"))
        compare(game.solver.verdict, Solver.None)
        for (let clicks = 0; clicks < 3; ++clicks)
            clickAt(inPicture(firstBall))
        click("solveButton")
        expectText("headline", "Shortest: 15 moves")
        verify(!review.active)
    }

    function test_aSmallWindowFoldsTheSizesAway() {
        importAsNew(photograph("sort:ball:4:RYBY,BYRB,RRYB,-,-", "small.png"))
        const width = window.width, height = window.height
        window.width = 800
        window.height = 600
        settle()
        verify(!shown("tubes"))
        click("shapeButton")
        verify(shown("tubes"))
        window.width = width
        window.height = height
        game.editor.cancel()
    }

    function test_thePictureIsCroppedToTheTubesAndZooms() {
        importAsNew(photograph("sort:ball:4:RYBY,BYRB,RRYB,-,-", "zoom.png"))
        settle()
        const view = find("screenshot")
        verify(view.crop.width < 0.9 && view.crop.height < 0.9)
        const cropped = view.frame.width
        click("zoomIn")
        verify(view.frame.width > 1.4 * cropped)
        click("wholePicture")
        compare(view.crop, Qt.rect(0, 0, 1, 1))
        verify(view.frame.width < cropped)
        const whole = view.frame.width
        mouseWheel(view, view.width / 2, view.height / 2, 0, 240)
        verify(view.frame.width > 1.4 * whole)
        game.editor.cancel()
    }

    function test_aTubeOfAnOddSizeIsMarked() {
        importAsNew(photograph("sort:ball:4:RYBY,BYRB,RRYB,-,-=3", "odd.png"))
        compare(review.doubts.length, 1)
        verify(shown("doubt"))
        game.editor.cancel()
    }

    function test_theLevelIsTakenFromMarkedRows() {
        const level = "sort:ball:3:RYB,BGR,RY,YGB,-,G"
        open(level)
        game.setTubesPerRow(3)
        settle()
        const path = harness.scratch("rows.png")
        grabImage(content).save(path)
        const pitch = centre("ball 0/0").y - centre("ball 0/1").y
        const boxOf = (first, last) => [Qt.point(centre(first).x - pitch, centre(first).y - pitch),
                                        Qt.point(centre(last).x + pitch, centre(last).y + 0.8 * pitch)]
        const boxes = [boxOf("ball 0/2", "ball 2/0"), boxOf("ball 3/2", "ball 5/0")]
        const lastBall = centre("ball 5/0")
        const mark = box => {
            settle()
            drag(inPicture(box[0]), inPicture(box[1]))
            awaitOpener()
        }
        importAsNew(path)
        click("wholePicture")
        mark(boxes[1])
        compare(review.rows.tubes, 3)
        expectBoard("YGB//G")
        mark(boxes[0])
        expectBoard("RYB/BGR/RY/YGB//G")
        compare(review.grid.length, 18)
        clickAt(inPicture(lastBall), Qt.RightButton)
        expectBoard("RYB/BGR/RY/YGB//")
        click("rowTubes up")
        awaitOpener()
        click("rowCapacity down")
        awaitOpener()
        compare(review.grid.length, 4 * 2 + 3 * 3)
        mark(boxes[0])
        compare(review.rows.count, 2)
        click("removeRow")
        awaitOpener()
        expectBoard("YGB//G")
        game.editor.cancel()
    }

    function test_aLaterScreenshotTeachesTheHiddenColours() {
        const path = photograph("sort:ball:4:RGB,BYRG,GRYB,YBGR,Y,-", "later.png")
        open("sort:ball:4:???Y,B??G,GRYB,YBGR,-,-")
        type("15")
        importFile(path)
        click("continueGame")
        expectBoard("RGB/BYRG/GRYB/YBGR/Y/")
        verify(!game.editor.active)
        compare(game.timeline.cursor, 1)
    }

    function test_droppedDataIsRead() {
        const path = photograph("sort:ball:4:RYBY,BYRB,RRYB,-,-", "dropped.png")
        open("sort:ball:2:RG,GR,-")
        open("zuma:RB/G")
        harness.drop(window, "text/uri-list", harness.scratch("nothing"))
        awaitOpener()
        expectBoard("RB/G")
        harness.drop(window, "image/png", path)
        awaitOpener()
        expectBoard("RYBY/BYRB/RRYB//")
        game.editor.cancel()
    }

    function test_aPictureWithNoLevelIsShownFromTheZumaPageToo() {
        importFile(photograph("zuma:/", "zuma.png"))
        verify(review.active)
        verify(find("screenshot").frame.width > 200)
    }

    function test_aPictureWithNoLevelIsRefusedAndABoxTriesAgain() {
        open("sort:ball:2:RG,GR,-")
        importFile(photograph("zuma:/", "none.png"))
        verify(Workspace.notice.text.startsWith("No Ball Sort level was found"))
        expectBoard("RG/GR/")
        Workspace.notice.dismiss()
        settle()
        click("boxMeaning 1")
        drag(inPicture(Qt.point(100, 100)), inPicture(Qt.point(800, 600)))
        awaitOpener()
        verify(Workspace.notice.text.startsWith("No Ball Sort level was found"))
        verify(review.active && !review.foundLevel)
        click("boxMeaning 0")
    }
}

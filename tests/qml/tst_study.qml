import QtQuick
import Marblewise

WindowCase {
    name: "Study"

    readonly property Study study: Workspace.study

    function begin(puzzle, page) {
        open(puzzle)
        keyClick(Qt.Key_T, Qt.ControlModifier)
        click(`studyPage ${page}`)
        if (page < StudyChoices.Judge)
            tryVerify(() => study.ready, 60000)
        settle()
    }

    function cleanup() {
        if (shown("closeDialog"))
            click("closeDialog")
    }

    function test_everyPictureCanBeCopied() {
        harness.copy("")
        open("zuma:RRBB/RB")
        keyClick(Qt.Key_T, Qt.ControlModifier)
        for (const page of [StudyChoices.Compare, StudyChoices.Tree, StudyChoices.Solutions, StudyChoices.Slides, StudyChoices.Worksheet]) {
            Workspace.study.choices.page = page
            tryVerify(() => Workspace.study.ready, 30000)
            settle()
            click("copyStudy")
            tryVerify(() => harness.clipboardPictureSize().width > 600, 20000)
            harness.copy("")
        }
        click("closeDialog")
    }

    function test_theChartIsExported() {
        begin("zuma:WWRRBBWW/WRBRW", StudyChoices.Compare)
        study.saveTo(harness.scratch("chart.svg"))
        expectText("studyNews", "Exported chart.svg")
        verify(harness.contentOf(harness.scratch("chart.svg")).includes(">wrong</text>"))
        study.saveTo(harness.scratch("no/such/folder/chart.png"))
        verify(find("problemLine").text.includes("chart.png"))
    }

    function pick(picker, index) {
        click(picker)
        click(`${picker} ${index}`)
        tryVerify(() => study.ready, 60000)
        settle()
    }

    function test_twoTreesAreSteppedAndANodeGoesOnTheBoard() {
        begin("zuma:WWRRBBWW/WRBRW", StudyChoices.Tree)
        pick("besideMethod", 4)
        verify(study.description.includes("4 moves, is wrong") && study.description.includes("2 moves, is right"))
        const win = study.currentNode
        const view = find("studyView")
        tryVerify(() => view.boxOf(win).width > 0)
        click("firstVisit")
        click("nextVisit")
        verify(study.description.includes("Step 2 of 7 takes up the position with g 1 + h 1 = f 2."))
        verify(study.description.includes("Step 2 of 5 takes up the position with g 1 + h 3 = f 4."))
        tryVerify(() => view.boxOf(win).width === 0)
        settle()
        // Under the start of the right-hand tree stands the node that its step 2 takes up.
        const start = view.boxOf(0)
        const x = view.contentSize.width - start.x - start.width / 2
        let y = start.y + start.height + 2
        while (view.nodeAt(Qt.point(x, y)) < 0 && y < view.contentSize.height)
            y += 4
        clickAt(view.mapToItem(content, x - view.scroll.x, y + 4 - view.scroll.y))
        expectBoard("RRBBWW/RBRW")
        verify(!shown("studyView"))
    }

    function test_slidesTakeTheTreeAndTheChart() {
        begin("zuma:RR/R", StudyChoices.Slides)
        const pagesIn = name => {
            tryVerify(() => study.ready, 60000)
            study.saveTo(harness.scratch(name))
            expectText("studyNews", `Exported ${name}`)
            return Number(/\/Count (\d+)/.exec(harness.contentOf(harness.scratch(name)))[1])
        }
        const plain = pagesIn("plain.pdf")
        click("withTree")
        click("withChart")
        compare(pagesIn("lecture.pdf"), plain + 4)
    }

    function test_anySolutionGoesOnTheBoard() {
        begin("zuma:RRWWRRBBRR/WB", StudyChoices.Solutions)
        expectText("solutionCount", "Shortest solutions: 2.")
        click("solution 1")
        click("putSolution")
        game.timeline.seek(1)
        expectBoard("RRWWRRBBRWR/B")
    }

    function test_aWorksheetComesFromTheList() {
        begin("zuma:RR/R\nzuma:GG/G", StudyChoices.Worksheet)
        click("fromList 1")
        tryVerify(() => study.ready, 60000)
        study.saveTo(harness.scratch("sheet.pdf"))
        expectText("studyNews", "Exported sheet.pdf")
        verify(harness.contentOf(harness.scratch("sheet.pdf")).includes("/Count 2"))
        click("worksheetPart 2")
        tryVerify(() => study.ready, 60000)
        study.saveTo(harness.scratch("key.pdf"))
        expectText("studyNews", "Exported key.pdf")
        verify(harness.contentOf(harness.scratch("key.pdf")).includes("/Count 1"))
    }

    function test_theJudgeRunsOnlyWhenAsked() {
        begin("zuma:GG/G", StudyChoices.Judge)
        click("judgeCommand")
        type("sed s/.*/-1/")
        keyClick(Qt.Key_Return)
        expectText("verdict 0", "Not run")
        verify(!Workspace.judging.busy && !shown("noSandbox"))
        click("runJudge")
        tryVerify(() => !Workspace.judging.busy, 60000)
        expectText("verdict 0", "Wrong answer")
        settle()
        Workspace.judging.saveGrades(harness.scratch("grades.csv"))
        verify(harness.contentOf(harness.scratch("grades.csv")).includes('"sed s/.*/-1/",wrong_answer,'))
        const puzzle = find("failure 0").text
        click("failure 0")
        expectBoard(puzzle.slice("zuma:".length))
    }

    function test_testFilesAreWritten() {
        begin("zuma:GG/G", StudyChoices.Tests)
        Workspace.testFiles.perKind = 1
        Workspace.testFiles.saveTo(harness.scratch("cases"))
        tryVerify(() => find("testFilesNews").text.endsWith(": 10."), 60000)
        verify(/^[A-Z]+ [A-Z]+\n$/.test(harness.contentOf(harness.scratch("cases/10.in"))))
    }
}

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

    function test_aNodeOfTheTreeGoesOnTheBoard() {
        begin("zuma:WWRRBBWW/WRBRW", StudyChoices.Tree)
        click("firstVisit")
        click("nextVisit")
        expectText("visitText", "Step 2 of 5 takes up the position with g 1 + h 3 = f 4.")
        const view = find("studyView")
        tryVerify(() => view.boxOf(49).width === 0)
        const box = view.boxOf(study.currentNode)
        clickAt(view.mapToItem(content, box.x + 9 - view.scroll.x, box.y + 9 - view.scroll.y))
        expectBoard("RRBBWW/RBRW")
        verify(!shown("studyView"))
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

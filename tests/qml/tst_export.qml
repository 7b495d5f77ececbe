import QtQuick
import Marblewise

WindowCase {
    name: "Export"

    readonly property Exporter exporter: Workspace.exporter

    function begin(puzzle, kind) {
        open(puzzle)
        click("exportButton")
        click(`kind ${kind}`)
        tryVerify(() => exporter.ready && find("preview").frame.width > 0, 20000)
    }

    function cleanup() {
        exporter.close()
    }

    function test_optionsShapeTheFileAndAreRemembered() {
        begin("zuma:RRWWRRBBRR/WB", 0)
        click("scale 1")
        exporter.saveTo(harness.scratch("one.png"))
        tryVerify(() => !exporter.active, 20000)
        begin("zuma:RRWWRRBBRR/WB", 0)
        click("scale 0")
        compare(Workspace.preferences.exportScale, 0.5)
        exporter.saveTo(harness.scratch("half.png"))
        tryVerify(() => !exporter.active, 20000)
        const full = harness.pictureSize(harness.scratch("one.png")).width
        compare(find("noticeBar").notice.text, "Exported half.png")
        compare(full, 1566)
        fuzzyCompare(harness.pictureSize(harness.scratch("half.png")).width, full / 2, 2)
    }

    function test_theEndingChoosesTheFormat() {
        begin("zuma:RRWWRRBBRR/WB", 0)
        exporter.format = Array.from(exporter.formats).indexOf("PNG")
        exporter.saveTo(harness.scratch("pic.svg"))
        tryVerify(() => !exporter.active, 20000)
        verify(harness.contentOf(harness.scratch("pic.svg")).includes(">Shortest: 2 moves</text>"))
    }

    function test_replacingSlidesAsksFirst() {
        const folder = harness.scratch("slides")
        for (const asks of [false, true]) {
            begin(asks ? "zuma:GG/G" : "zuma:RR/R", 1)
            exporter.format = Array.from(exporter.formats).indexOf("SVG")
            exporter.saveTo(folder)
            compare(exporter.question !== "", asks)
            if (asks)
                click("confirmExport")
            tryVerify(() => !exporter.active, 20000)
            verify(harness.contentOf(`${folder}/slide-001.svg`).includes(asks ? ">zuma:GG/G<" : ">zuma:RR/R<"))
            verify(harness.contentOf(`${folder}/slide-003.svg`).includes(">Shortest: 1 move<"))
        }
    }

    function test_everyStillPictureCanBeCopied_data() {
        return [{ tag: "sheet", kind: 0, width: 1566 }, { tag: "slide", kind: 1, width: 1920 },
                { tag: "list", kind: 4, width: 1080 }, { tag: "position", kind: 3, width: 1368 }]
    }

    function test_everyStillPictureCanBeCopied(data) {
        harness.copy("")
        Workspace.preferences.exportScale = 1
        begin("zuma:RRWWRRBBRR/WB", data.kind)
        if (data.kind === 1) {
            tryVerify(() => exporter.slides > 1)
            settle()
            const slide = exporter.slide
            click("slide up")
            compare(exporter.slide, slide + 1)
        }
        if (data.kind === 4) {
            click("format 1")
            tryVerify(() => exporter.ready)
        }
        click("copyPicture")
        tryVerify(() => harness.clipboardPictureSize().width === data.width, 20000)
    }

    function test_aFailureIsShownInTheDialog() {
        begin("zuma:RR/R", 3)
        exporter.format = 0
        exporter.saveTo(harness.scratch("no/such/folder/a.png"))
        verify(find("problemLine").text.includes("a.png"))
        verify(exporter.active)
    }

    function test_cancelLeavesNoFile() {
        begin("sort:ball:4:RGBY,BYRG,GRYB,YBGR,-,-", 2)
        exporter.saveTo(harness.scratch("cancelled.gif"))
        verify(exporter.busy)
        exporter.cancel()
        verify(!exporter.busy && exporter.active)
        harness.awaitWork()
        compare(harness.pictureSize(harness.scratch("cancelled.gif")).width, 0)
    }
}

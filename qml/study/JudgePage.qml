pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Marblewise

ColumnLayout {
    id: page

    required property Judging judging
    required property ZumaGame zuma

    function addCommand() {
        judging.addCommand(command.text)
        command.clear()
    }

    spacing: Theme.gap

    Link {
        objectName: "whyWrong"
        visible: page.zuma.shortcuts === ""
        text: qsTr("Why is my program wrong? Try the usual shortcuts on the Zuma puzzle on the board.")
        onClicked: page.zuma.tryShortcuts()
    }
    Note {
        objectName: "shortcuts"
        text: page.zuma.shortcuts
        color: Theme.text
    }
    Note {
        text: qsTr("Tests Zuma programs in a sandbox: a file as written for LeetCode, in Python, C++, Java, JavaScript, TypeScript, Go, Rust or Perl, or a command that reads lines “ROW HAND” and prints a number for each.")
    }
    RowLayout {
        enabled: !page.judging.busy
        spacing: Theme.gap

        PushButton {
            text: qsTr("Add a file…")
            onClicked: page.judging.askForFile()
        }
        PushButton {
            text: qsTr("Add a folder…")
            onClicked: page.judging.askForFolder()
        }
        Field {
            id: command

            objectName: "judgeCommand"
            Layout.fillWidth: true
            placeholderText: qsTr("A command")
            onAccepted: page.addCommand()
            Accessible.name: placeholderText
        }
        PushButton {
            enabled: command.text.trim() !== ""
            text: qsTr("Add the command")
            onClicked: page.addCommand()
        }
    }
    ProblemLine {
        text: page.judging.problem
    }
    ListView {
        id: reports

        Layout.fillWidth: true
        Layout.fillHeight: true
        clip: true
        spacing: 6
        boundsBehavior: Flickable.StopAtBounds
        model: page.judging
        ScrollBar.vertical: ScrollBar {}
        delegate: JudgeRow {
            width: reports.width
            judging: page.judging
            expanded: reports.count === 1
        }
    }
    Card {
        visible: page.judging.sandboxQuestion !== ""
        tone: Theme.caution

        PlainText {
            objectName: "noSandbox"
            Layout.fillWidth: true
            text: page.judging.sandboxQuestion
        }
        PushButton {
            objectName: "runWithoutSandbox"
            text: qsTr("I trust them: run without a sandbox")
            onClicked: page.judging.runWithoutSandbox()
        }
    }
    RowLayout {
        spacing: Theme.gap

        Stepper {
            objectName: "secondsPerCase"
            enabled: !page.judging.busy
            label: qsTr("CPU seconds a case")
            value: page.judging.secondsPerCase
            onChosen: wanted => page.judging.secondsPerCase = wanted
        }
        PushButton {
            objectName: "ownCases"
            Layout.maximumWidth: 240
            enabled: !page.judging.busy
            glyph: page.judging.ownCases === "" ? "" : "close"
            text: page.judging.ownCases === "" ? qsTr("Add my own cases…") : page.judging.ownCases
            onClicked: page.judging.ownCases === "" ? page.judging.askForCases() : page.judging.setOwnCases("")
        }
        Item {
            Layout.fillWidth: true
        }
        PushButton {
            objectName: "saveGrades"
            enabled: page.judging.graded
            text: qsTr("Save the grades…")
            onClicked: page.judging.askToSaveGrades()
        }
        PushButton {
            objectName: "runJudge"
            highlighted: !page.judging.busy
            enabled: page.judging.count > 0
            text: page.judging.busy ? qsTr("Stop") : qsTr("Run and judge")
            onClicked: page.judging.busy ? page.judging.stop() : page.judging.run()
        }
    }
}

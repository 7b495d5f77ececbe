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
        text: qsTr("Tests Zuma programs: a file as written for LeetCode, in Python, C++, Java or JavaScript, or a command that reads lines “ROW HAND” and prints a number for each.")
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
    RowLayout {
        spacing: Theme.gap

        PlainText {
            objectName: "noSandbox"
            Layout.fillWidth: true
            text: page.judging.warning
            color: Theme.caution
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

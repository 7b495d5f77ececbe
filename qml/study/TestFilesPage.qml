import QtQuick
import QtQuick.Layouts
import Marblewise

ColumnLayout {
    id: page

    required property TestFiles files

    spacing: Theme.gap

    Note {
        text: qsTr("Writes Zuma cases of every kind, with proved answers, as numbered .in and .out files.")
    }
    ColumnLayout {
        Layout.fillHeight: false
        Layout.maximumWidth: 380
        enabled: !page.files.busy
        spacing: Theme.gap

        Stepper {
            spread: true
            label: qsTr("Cases of each kind")
            to: page.files.mostPerKind
            value: page.files.perKind
            onChosen: wanted => page.files.perKind = wanted
        }
        Stepper {
            spread: true
            label: qsTr("Most balls in the row")
            from: page.files.leastSize
            to: page.files.mostRow
            value: page.files.row
            onChosen: wanted => page.files.row = wanted
        }
        Stepper {
            spread: true
            label: qsTr("Most balls in hand")
            from: page.files.leastSize
            to: page.files.mostHand
            value: page.files.hand
            onChosen: wanted => page.files.hand = wanted
        }
        Stepper {
            spread: true
            label: qsTr("Most colours")
            from: page.files.leastSize
            to: page.files.mostColours
            value: page.files.colours
            onChosen: wanted => page.files.colours = wanted
        }
        Toggle {
            text: qsTr("With cases that are slow for plain search")
            checked: page.files.withSlow
            onToggled: page.files.withSlow = checked
        }
        Toggle {
            text: qsTr("In LeetCode’s form")
            checked: page.files.forLeetCode
            onToggled: page.files.forLeetCode = checked
        }
    }
    Item {
        Layout.fillHeight: true
    }
    ProblemLine {
        text: page.files.problem
    }
    RowLayout {
        spacing: Theme.gap

        PlainText {
            objectName: "testFilesNews"
            Layout.fillWidth: true
            text: page.files.news
            color: Theme.faint
        }
        PushButton {
            highlighted: !page.files.busy
            text: page.files.busy ? qsTr("Stop") : qsTr("Export…")
            onClicked: page.files.busy ? page.files.stop() : page.files.askWhere()
        }
    }
}

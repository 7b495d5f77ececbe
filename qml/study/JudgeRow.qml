pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Marblewise

// One program's line in the judge's table, which opens to show the whole report.
Card {
    id: row

    required property Judging judging
    required property int index
    required property string name
    required property string verdict
    required property bool judged
    required property bool accepted
    required property string score
    required property bool unjudged
    required property string time
    required property var failures
    required property string smallest
    required property string fault
    required property string findings
    required property string kinds
    property bool expanded

    tone: !judged ? Theme.faint : accepted ? Theme.good : unjudged ? Theme.caution : Theme.bad

    RowLayout {
        spacing: Theme.gap

        PlainText {
            Layout.fillWidth: true
            Layout.preferredWidth: 200
            text: row.name
            font.weight: Font.DemiBold
        }
        PlainText {
            objectName: `verdict ${row.index}`
            Layout.fillWidth: true
            Layout.preferredWidth: 130
            text: row.verdict
            color: row.tone
        }
        PlainText {
            Layout.fillWidth: true
            Layout.preferredWidth: 110
            text: row.score
        }
        PlainText {
            Layout.preferredWidth: 60
            text: row.time
            color: Theme.faint
        }
        Link {
            objectName: `failure ${row.index}`
            Layout.preferredWidth: 250
            enabled: text !== ""
            text: row.smallest
            onClicked: row.judging.putFailureOnBoard(row.index, -1)
            Accessible.description: qsTr("Put on the board")
        }
        PlainText {
            Layout.fillWidth: true
            Layout.preferredWidth: 190
            text: row.fault
        }
        IconButton {
            implicitHeight: 26
            glyph: "down"
            rotation: row.expanded ? 180 : 0
            text: qsTr("Details")
            enabled: row.judged
            onClicked: row.expanded = !row.expanded
        }
        IconButton {
            implicitHeight: 26
            glyph: "close"
            text: qsTr("Remove")
            enabled: !row.judging.busy
            onClicked: row.judging.remove(row.index)
        }
    }
    PlainText {
        Layout.fillWidth: true
        visible: (row.expanded || row.unjudged) && text !== ""
        text: row.findings
    }
    Note {
        visible: row.expanded && text !== ""
        text: row.kinds
    }
    Flow {
        Layout.fillWidth: true
        visible: row.expanded

        Repeater {
            model: row.expanded ? row.failures : []

            Link {
                required property int index
                required property string modelData

                objectName: `failure ${row.index} ${index}`
                width: 400
                text: modelData
                onClicked: row.judging.putFailureOnBoard(row.index, index)
                Accessible.description: qsTr("Put on the board")
            }
        }
    }
}

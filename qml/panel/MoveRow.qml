import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Marblewise

ItemDelegate {
    id: row

    required property bool spoilers
    required property Timeline timeline
    required property int index
    required property string description
    required property string cost
    required property url art
    required property bool fromSolver
    required property string label
    required property string remark
    required property bool slip
    // Along a solution the list marks the move that the headline and the arrow show.
    readonly property bool marksNext: spoilers && timeline.nextMove.symbol !== ""
    readonly property bool ahead: index >= timeline.cursor
    readonly property bool veiled: fromSolver && ahead && !spoilers

    objectName: `move ${index + 1}`
    padding: 6
    horizontalPadding: Theme.gap
    focusPolicy: Qt.NoFocus
    hoverEnabled: true
    text: veiled ? "…" : description
    highlighted: index === timeline.cursor - (marksNext ? 0 : 1)
    onClicked: timeline.seek(fromSolver && spoilers ? index : index + 1)

    background: Rectangle {
        radius: 8
        color: row.highlighted ? Theme.tint(Theme.accent, 0.2) : row.hovered ? Theme.raised : "transparent"
    }
    contentItem: RowLayout {
        spacing: Theme.gap

        PlainText {
            Layout.alignment: Qt.AlignTop
            Layout.minimumWidth: 18
            Layout.minimumHeight: 22
            horizontalAlignment: Text.AlignRight
            text: row.index + 1
            color: row.fromSolver ? Theme.accent : Theme.faint
            font.pixelSize: Theme.smallFont
        }
        Ball {
            Layout.alignment: Qt.AlignTop
            visible: !row.veiled
            size: 22
            art: row.art
        }
        ColumnLayout {
            spacing: 1

            PlainText {
                Layout.fillWidth: true
                Layout.minimumHeight: 22
                text: row.text
                color: row.ahead && !row.fromSolver ? Theme.faint : Theme.text
            }
            Note {
                text: row.veiled ? "" : row.label
            }
            Link {
                objectName: `retry ${row.index + 1}`
                visible: row.slip
                text: row.remark
                onClicked: row.timeline.seek(row.index)
                Accessible.description: qsTr("Try again from here")
            }
        }
        PlainText {
            Layout.alignment: Qt.AlignTop
            Layout.minimumHeight: 22
            objectName: `cost ${row.index + 1}`
            text: row.cost
            color: row.slip ? Theme.bad : Theme.faint
            font.weight: row.slip ? Font.DemiBold : Font.Normal
            font.pixelSize: Theme.smallFont
        }
    }
}

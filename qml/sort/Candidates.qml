pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Marblewise

// A row of colours to choose from for an uncovered ball.
Flow {
    id: row

    required property SortGame game
    required property list<string> symbols
    required property real widest
    property int side: 36
    property string label

    Layout.alignment: Qt.AlignHCenter
    Layout.preferredWidth: Math.min(widest, Math.ceil(caption.width) + symbols.length * side)
    visible: symbols.length > 0

    PlainText {
        id: caption

        height: row.side
        rightPadding: row.label ? Theme.gap / 2 : 0
        verticalAlignment: Text.AlignVCenter
        text: row.label
        color: Theme.faint
    }
    Repeater {
        model: row.symbols

        AbstractButton {
            id: candidate

            required property string modelData

            objectName: `candidate ${modelData}`
            width: row.side
            height: row.side
            focusPolicy: Qt.TabFocus
            hoverEnabled: true
            text: row.game.nameOfCandidate(modelData)
            onClicked: row.game.learn(modelData)

            Ball {
                anchors.centerIn: parent
                size: row.side - 4
                source: row.game.artOfCandidate(candidate.modelData)
                scale: candidate.hovered ? 1.12 : 1
            }
            FocusRing {
                visible: candidate.visualFocus
            }
        }
    }
}

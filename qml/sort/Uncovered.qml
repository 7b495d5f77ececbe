pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Marblewise

// Asks for the colour of a hidden ball that has come into view.
ColumnLayout {
    id: prompt

    required property SortGame game
    readonly property var choices: game.choices
    readonly property int side: Math.max(24, Math.min(38, width / Math.max(1, choices.length)))

    visible: game.uncoveredTube >= 0
    spacing: 2

    PlainText {
        objectName: "uncovered"
        Layout.fillWidth: true
        horizontalAlignment: Text.AlignHCenter
        text: prompt.game.question
        font.pixelSize: Theme.titleFont
        font.weight: Font.DemiBold
    }
    Flow {
        Layout.alignment: Qt.AlignHCenter
        Layout.preferredWidth: Math.min(prompt.width, prompt.choices.length * prompt.side)

        Repeater {
            model: prompt.choices

            AbstractButton {
                id: candidate

                required property colourChoice modelData

                objectName: `candidate ${modelData.symbol}`
                width: prompt.side
                height: prompt.side
                enabled: modelData.possible
                opacity: enabled ? 1 : 0.15
                focusPolicy: Qt.TabFocus
                hoverEnabled: true
                text: modelData.name
                onClicked: prompt.game.learn(modelData.symbol)

                // The level's own colours are the larger.
                Ball {
                    anchors.centerIn: parent
                    size: candidate.modelData.seen ? prompt.side - 3 : prompt.side * 0.68
                    art: candidate.modelData.art
                    scale: candidate.hovered ? 1.12 : 1
                }
                FocusRing {
                    visible: candidate.visualFocus
                }
            }
        }
    }
}

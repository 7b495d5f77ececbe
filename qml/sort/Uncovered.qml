pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Marblewise

// Asks for the colour of a hidden ball that has come to the top.
ColumnLayout {
    id: prompt

    required property SortGame game

    visible: game.uncoveredTube >= 0
    spacing: 4

    Words {
        objectName: "uncovered"
        Layout.fillWidth: true
        horizontalAlignment: Text.AlignHCenter
        text: qsTr("Which colour appeared in tube %1?").arg(prompt.game.uncoveredTube + 1)
        font.pixelSize: Theme.titleFont
        font.weight: Font.DemiBold
    }
    Flow {
        Layout.alignment: Qt.AlignHCenter
        Layout.preferredWidth: Math.min(prompt.width, candidates.count * 36)

        Repeater {
            id: candidates

            model: prompt.game.candidates

            AbstractButton {
                id: candidate

                required property string modelData

                objectName: `candidate ${modelData}`
                width: 36
                height: 36
                focusPolicy: Qt.TabFocus
                hoverEnabled: true
                text: prompt.game.nameOfCandidate(modelData)
                onClicked: Workspace.sort.learn(modelData)

                Ball {
                    anchors.centerIn: parent
                    source: prompt.game.artOfCandidate(candidate.modelData)
                    scale: candidate.hovered ? 1.12 : 1
                }
                FocusRing {
                    visible: candidate.visualFocus
                }
            }
        }
    }
}

import QtQuick
import QtQuick.Layouts
import Marblewise

// Asks for the colour of a hidden ball that has come to the top.
ColumnLayout {
    id: prompt

    required property SortGame game

    visible: game.uncoveredTube >= 0
    spacing: 4

    PlainText {
        objectName: "uncovered"
        Layout.fillWidth: true
        horizontalAlignment: Text.AlignHCenter
        text: (prompt.game.uncoveredBelow ? qsTr("Which colour appeared at the bottom of tube %1?")
                                          : qsTr("Which colour appeared in tube %1?")).arg(prompt.game.uncoveredTube + 1)
        font.pixelSize: Theme.titleFont
        font.weight: Font.DemiBold
    }
    Candidates {
        game: prompt.game
        symbols: prompt.game.seenCandidates
        widest: prompt.width
    }
    Candidates {
        game: prompt.game
        symbols: prompt.game.newCandidates
        widest: prompt.width
        side: 28
        label: qsTr("A new one:", "colour")
    }
}

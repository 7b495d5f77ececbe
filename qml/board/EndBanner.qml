import QtQuick
import QtQuick.Layouts
import Marblewise

// Says that the game is won, or that no move is left.
Rectangle {
    id: endBanner

    required property Levels levels
    required property Game game
    required property string wonText
    required property string stuckText
    readonly property bool won: game.timeline.won
    readonly property bool hasNextLevel: won && endBanner.levels.currentName !== ""
    readonly property bool shown: (won || game.timeline.stuck) && !game.editor.active

    objectName: "endBanner"
    implicitWidth: content.implicitWidth + 2 * Theme.margin
    implicitHeight: 56
    radius: 16
    color: Theme.surface
    border.color: won ? Theme.good : Theme.caution
    visible: shown
    scale: shown ? Math.min(1, (parent.width - Theme.gap) / width) : 0.7

    Behavior on scale {
        NumberAnimation {
            duration: 3 * Theme.quick
            easing.type: Easing.OutBack
        }
    }

    RowLayout {
        id: content

        anchors.centerIn: parent
        spacing: Theme.gap

        Icon {
            name: endBanner.won ? "check" : "alert"
            color: endBanner.border.color
            size: 26
        }
        PlainText {
            text: endBanner.won ? endBanner.wonText : endBanner.stuckText
            font.pixelSize: Theme.titleFont
            font.weight: Font.DemiBold
            Layout.rightMargin: Theme.gap
            wrapMode: Text.NoWrap
        }
        Stars {
            visible: earned > 0
            earned: endBanner.levels.starsEarned
            size: 30
            arriving: visible && !Theme.still
        }
        PlainText {
            objectName: "againstPar"
            visible: endBanner.levels.starsEarned > 0
            text: endBanner.game.timeline.cursor <= endBanner.levels.currentPar ? qsTr("At par") : qsTr("Par %1").arg(endBanner.levels.currentPar)
            color: Theme.faint
            wrapMode: Text.NoWrap
        }
        PlainText {
            objectName: "helped"
            visible: endBanner.levels.wonWithHelp
            text: qsTr("With help")
            color: Theme.faint
            wrapMode: Text.NoWrap
        }
        PushButton {
            objectName: "copyResult"
            visible: endBanner.levels.dailyResult !== ""
            text: qsTr("Streak %1: copy").arg(endBanner.levels.streak)
            tip: endBanner.levels.dailyResult
            onClicked: endBanner.levels.copyDailyResult()
        }
        PushButton {
            objectName: "reviewButton"
            text: qsTr("Review")
            visible: endBanner.game.task === Game.Play && !endBanner.game.timeline.atStart
            onClicked: endBanner.game.analyse()
        }
        PushButton {
            text: qsTr("Undo")
            visible: !endBanner.won && !endBanner.game.timeline.atStart
            onClicked: endBanner.game.timeline.stepBack()
        }
        PushButton {
            objectName: "onwardButton"
            highlighted: endBanner.hasNextLevel
            enabled: !endBanner.levels.busy
            text: endBanner.hasNextLevel ? qsTr("Next level") : qsTr("Restart")
            visible: !endBanner.game.timeline.atStart
            onClicked: endBanner.hasNextLevel ? endBanner.levels.playNext() : endBanner.game.timeline.seek(0)
        }
    }
}

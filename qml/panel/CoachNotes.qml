import QtQuick
import QtQuick.Layouts
import Marblewise

// The live verdict and the hint. A lost game is told even where the verdict is not live.
GridLayout {
    id: notes

    required property Game game
    required property bool live
    readonly property Coach coach: game.coach
    readonly property bool tellsVerdict: coach.verdict !== "" && (live || coach.standing === Coach.Losing)
    readonly property bool stacked: flow === GridLayout.TopToBottom

    visible: tellsVerdict || coach.hintText !== ""
    flow: GridLayout.TopToBottom
    rowSpacing: 6
    columnSpacing: Theme.margin

    RowLayout {
        visible: notes.tellsVerdict
        spacing: Theme.gap

        Rectangle {
            implicitWidth: 10
            implicitHeight: 10
            radius: 5
            color: notes.coach.standing === Coach.Best ? Theme.good
                 : notes.coach.standing === Coach.Costly ? Theme.caution
                 : notes.coach.standing === Coach.Losing ? Theme.bad : Theme.glass
        }
        PlainText {
            objectName: "liveVerdict"
            Layout.fillWidth: notes.stacked
            text: notes.coach.verdict
        }
    }
    Link {
        objectName: "backToWinnable"
        visible: notes.coach.lastWinnable >= 0
        text: qsTr("Back to the last winning position")
        onClicked: notes.game.timeline.seek(notes.coach.lastWinnable)
    }
    PlainText {
        objectName: "hint"
        Layout.fillWidth: notes.stacked
        visible: text !== ""
        text: notes.coach.hintText
        color: Theme.accent
        font.weight: Font.DemiBold
    }
}

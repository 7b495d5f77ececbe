import QtQuick
import QtQuick.Layouts
import Marblewise

// The live verdict and the hint, in a line each.
ColumnLayout {
    id: notes

    required property Preferences preferences
    required property Game game
    readonly property Coach coach: game.coach

    visible: !game.editor.active && (coach.verdict !== "" || coach.hintText !== "")
    spacing: 6

    // The coach works only for the game on show, and not while the solver has a verdict.
    Binding {
        target: notes.coach
        property: "watching"
        when: notes.preferences.spoilers && notes.preferences.liveVerdict && !notes.game.editor.active
            && notes.game.solver.verdict === Solver.None && !notes.game.review.active
        value: true
    }

    RowLayout {
        visible: notes.coach.verdict !== ""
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
            Layout.fillWidth: true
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
        Layout.fillWidth: true
        visible: text !== ""
        text: notes.coach.hintText
        color: Theme.accent
        font.weight: Font.DemiBold
    }
}

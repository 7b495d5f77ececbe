import QtQuick
import QtQuick.Layouts
import Marblewise

ColumnLayout {
    id: form

    required property Preferences preferences
    required property bool hasList
    required property StudyChoices choices

    spacing: Theme.gap

    Choice {
        objectName: "fromList"
        visible: form.hasList
        label: qsTr("Puzzles")
        labels: [qsTr("New ones"), qsTr("My list")]
        current: form.choices.fromList ? 1 : 0
        onChosen: index => form.choices.fromList = index === 1
    }
    Note {
        visible: !form.choices.fromList
        text: qsTr("New puzzles of the game on show, in rising difficulty. To use your own, first open or paste a list of them.")
    }
    Stepper {
        objectName: "exercises"
        visible: !form.choices.fromList
        spread: true
        label: qsTr("Puzzles")
        to: form.choices.mostExercises
        value: form.choices.exercises
        onChosen: wanted => form.choices.exercises = wanted
    }
    PushButton {
        visible: !form.choices.fromList
        text: qsTr("Other puzzles")
        onClicked: ++form.choices.seed
    }
    Choice {
        objectName: "perPage"
        label: qsTr("To a page")
        labels: Array.from(form.choices.perPageChoices).map(String)
        current: Array.from(form.choices.perPageChoices).indexOf(form.choices.perPage)
        onChosen: index => form.choices.perPage = form.choices.perPageChoices[index]
    }
    Choice {
        objectName: "worksheetPart"
        label: qsTr("Pages")
        labels: [qsTr("All"), qsTr("Exercises"), qsTr("Key")]
        current: form.choices.part
        onChosen: index => form.choices.part = index
    }
    PaperChoice { preferences: form.preferences }
}

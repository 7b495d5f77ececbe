import QtQuick
import QtQuick.Layouts
import Marblewise

// What slides or a sheet carry beside the solution.
ColumnLayout {
    id: form

    required property Preferences preferences
    required property Study study
    readonly property StudyChoices choices: study.choices

    spacing: Theme.gap

    Segments {
        objectName: "asSheet"
        labels: [qsTr("Slides"), qsTr("All steps")]
        current: form.choices.asSheet ? 1 : 0
        onChosen: index => form.choices.asSheet = index === 1
    }
    PaperChoice {
        preferences: form.preferences
        visible: form.choices.asSheet
    }
    Toggle {
        visible: form.study.hasLabels
        text: qsTr("Move labels")
        checked: form.choices.withLabels
        onToggled: form.choices.withLabels = checked
    }
    Toggle {
        objectName: "withMoveMap"
        text: qsTr("Move map")
        checked: form.choices.withMoveMap
        onToggled: form.choices.withMoveMap = checked
    }
    Note {
        text: qsTr("The line that a shortcut takes")
    }
    ChoiceList {
        objectName: "lineMethod"
        Layout.fillWidth: true
        Layout.preferredHeight: 204
        labels: Array.from(form.study.lineMethods)
        current: form.choices.lineMethod
        onChosen: index => form.choices.lineMethod = index
    }
}

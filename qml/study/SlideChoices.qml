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
    Toggle {
        objectName: "withTree"
        visible: !form.choices.asSheet
        text: qsTr("Search tree, as chosen on its page")
        checked: form.choices.withTree
        onToggled: form.choices.withTree = checked
    }
    Toggle {
        objectName: "withChart"
        visible: !form.choices.asSheet
        text: qsTr("Chart of the methods")
        checked: form.choices.withChart
        onToggled: form.choices.withChart = checked
    }
    Note {
        text: qsTr("The line that a shortcut takes")
    }
    Picker {
        objectName: "lineMethod"
        Layout.fillWidth: true
        labels: Array.from(form.study.lineMethods)
        current: form.choices.lineMethod
        onChosen: index => form.choices.lineMethod = index
        Accessible.description: qsTr("The line that a shortcut takes")
    }
}

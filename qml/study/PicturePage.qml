import QtQuick
import QtQuick.Layouts
import Marblewise

// A picture of the study, with the choices of its page, to export or print.
ColumnLayout {
    id: page

    required property Preferences preferences
    required property Study study
    readonly property StudyChoices choices: study.choices

    spacing: Theme.gap

    TreeControls {
        visible: page.choices.page === StudyChoices.Tree
        study: page.study
    }
    RowLayout {
        spacing: Theme.margin

        PagesView {
            id: pages

            Layout.fillWidth: true
            Layout.fillHeight: true
            study: page.study
        }
        SolutionList {
            Layout.fillWidth: false
            Layout.preferredWidth: 280
            visible: page.choices.page === StudyChoices.Solutions
            study: page.study
        }
        SlideChoices {
            preferences: page.preferences
            Layout.fillWidth: false
            Layout.preferredWidth: 250
            Layout.alignment: Qt.AlignTop
            visible: page.choices.page === StudyChoices.Slides
            study: page.study
        }
        WorksheetChoices {
            preferences: page.preferences
            hasList: page.study.hasList
            Layout.fillWidth: false
            Layout.preferredWidth: 250
            Layout.alignment: Qt.AlignTop
            visible: page.choices.page === StudyChoices.Worksheet
            choices: page.choices
        }
    }
    ProblemLine {
        text: page.study.problem
    }
    RowLayout {
        spacing: Theme.gap

        Field {
            objectName: "studyTitle"
            Layout.preferredWidth: 220
            placeholderText: qsTr("Title")
            maximumLength: 200
            text: page.choices.title
            onTextEdited: page.choices.title = text
            Accessible.name: placeholderText
        }
        PlainText {
            objectName: "studyNews"
            Layout.fillWidth: true
            text: page.study.news
            color: Theme.faint
            onTextChanged: ScreenReader.announce(page, page.study.news)
        }
        PushButton {
            visible: page.study.busy
            text: qsTr("Stop")
            onClicked: page.study.stop()
        }
        PushButton {
            objectName: "copyStudy"
            enabled: page.study.ready
            text: qsTr("Copy")
            onClicked: pages.copy()
        }
        PushButton {
            objectName: "printStudy"
            enabled: page.study.ready
            text: qsTr("Print…")
            onClicked: page.study.askForPrinter()
        }
        PushButton {
            objectName: "exportStudy"
            highlighted: true
            enabled: page.study.ready
            text: qsTr("Export…")
            onClicked: page.study.askWhere()
        }
    }
}

import QtQuick
import QtQuick.Controls
import Marblewise

// All that is for teaching and learning, a page for each task.
ModalDialog {
    id: dialog

    required property Judging judging
    required property TestFiles testFiles
    required property Preferences preferences
    required property Study study
    required property ZumaGame zuma
    readonly property int page: study.choices.page

    title: qsTr("Study")
    preferredWidth: 1400
    height: (Overlay.overlay?.height ?? 0) - 2 * Theme.margin
    closePolicy: Popup.CloseOnEscape
    onAboutToShow: study.begin()
    onClosed: study.close()

    Connections {
        target: dialog.study

        function onPutOnBoard() {
            dialog.close()
        }
    }
    Connections {
        target: dialog.judging

        function onPutOnBoard() {
            dialog.close()
        }
    }

    Segments {
        objectName: "studyPage"
        labels: [qsTr("Compare"), qsTr("Search tree"), qsTr("Solutions"), qsTr("Slides"), qsTr("Worksheet"),
                 qsTr("Judge"), qsTr("Test files")]
        current: dialog.page
        onChosen: index => dialog.study.choices.page = index
    }
    PicturePage {
        preferences: dialog.preferences
        visible: dialog.page !== StudyChoices.Judge && dialog.page !== StudyChoices.Tests
        study: dialog.study
    }
    JudgePage {
        visible: dialog.page === StudyChoices.Judge
        judging: dialog.judging
        zuma: dialog.zuma
    }
    TestFilesPage {
        visible: dialog.page === StudyChoices.Tests
        files: dialog.testFiles
    }
}

import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Marblewise

ModalDialog {
    id: dialog

    required property Game game
    required property Exporter exporter
    required property Preferences kept
    readonly property bool ofPosition: exporter.kind === 3
    readonly property bool waiting: exporter.busy || exporter.question !== ""

    title: qsTr("Export")
    preferredWidth: 980
    height: Math.min(660, (Overlay.overlay?.height ?? 0) - 2 * Theme.gap)
    closePolicy: Popup.CloseOnEscape
    onAboutToShow: exporter.begin(dialog.game)
    onClosed: exporter.close()

    Connections {
        target: dialog.exporter

        function onChanged() {
            if (!dialog.exporter.active)
                dialog.close()
        }
    }

    Segments {
        objectName: "kind"
        enabled: !dialog.waiting
        labels: [qsTr("All steps"), qsTr("Slides"), qsTr("Animation"), qsTr("Position"), qsTr("For a phone"), qsTr("Side by side")]
        current: dialog.exporter.kind
        onChosen: index => dialog.exporter.kind = index
    }
    RowLayout {
        spacing: Theme.margin

        Rectangle {
            Layout.fillWidth: true
            Layout.fillHeight: true
            radius: Theme.radius
            // Transparent pictures are meant for light slides.
            color: dialog.kept.exportGround === 2 ? "white" : Theme.groove
            border.color: Theme.line

            PictureView {
                objectName: "preview"
                anchors.fill: parent
                anchors.margins: Theme.gap
                image: dialog.exporter.preview
                Accessible.role: Accessible.Graphic
                Accessible.name: qsTr("Preview")
            }
        }
        ColumnLayout {
            Layout.fillWidth: false
            Layout.alignment: Qt.AlignTop
            Layout.minimumWidth: 260
            enabled: !dialog.waiting
            spacing: Theme.gap

            Picker {
                objectName: "subject"
                visible: (dialog.game.lines.hasOwnMoves || dialog.game.task === Game.Play) && !dialog.ofPosition
                labels: dialog.exporter.lineNames
                current: dialog.exporter.line
                onChosen: index => dialog.exporter.line = index
                Accessible.description: qsTr("Moves")
            }
            Choice {
                objectName: "format"
                label: qsTr("Format")
                labels: Array.from(dialog.exporter.formats)
                current: dialog.exporter.format
                onChosen: index => dialog.exporter.format = index
            }
            Choice {
                objectName: "ground"
                label: qsTr("Ground")
                labels: [qsTr("Light"), qsTr("Dark"), qsTr("Transparent")]
                current: dialog.kept.exportGround
                onChosen: index => dialog.kept.exportGround = index
            }
            Choice {
                visible: dialog.exporter.paged
                label: qsTr("Paper")
                labels: ["A4", qsTr("Letter")]
                current: dialog.kept.exportPaper
                onChosen: index => dialog.kept.exportPaper = index
            }
            Choice {
                readonly property var scales: [0.5, 1, 2, 4]

                objectName: "scale"
                visible: !/PDF|HTML/.test(dialog.exporter.formats[dialog.exporter.format])
                label: qsTr("Scale")
                labels: ["½×", "1×", "2×", "4×"]
                current: scales.indexOf(dialog.kept.exportScale)
                onChosen: index => dialog.kept.exportScale = scales[index]
            }
            Choice {
                readonly property var paces: [400, Math.round(1000 * Art.moveSeconds()), 2000, 5000]

                objectName: "pace"
                visible: dialog.exporter.kind === 2
                label: qsTr("Seconds a move")
                labels: paces.map(each => (each / 1000).toLocaleString(Qt.locale(), "g", 1))
                current: paces.indexOf(dialog.kept.exportPace)
                onChosen: index => dialog.kept.exportPace = paces[index]
            }
            Stepper {
                objectName: "slide"
                visible: dialog.exporter.slides > 1
                spread: true
                label: qsTr("Slide to copy")
                value: dialog.exporter.slide + 1
                to: dialog.exporter.slides
                onChosen: wanted => dialog.exporter.slide = wanted - 1
            }
            Field {
                objectName: "titleField"
                Layout.fillWidth: true
                Layout.topMargin: Theme.gap
                placeholderText: qsTr("Title")
                maximumLength: 200
                text: dialog.kept.exportTitle
                onTextEdited: dialog.kept.exportTitle = text
                Accessible.name: placeholderText
            }
        }
    }
    ProblemLine {
        text: dialog.exporter.problem
    }
    RowLayout {
        spacing: Theme.gap

        PlainText {
            objectName: "facts"
            Layout.fillWidth: true
            visible: !dialog.exporter.busy
            text: dialog.exporter.question || dialog.exporter.facts
            color: dialog.exporter.question !== "" ? Theme.caution : Theme.faint
        }
        ProgressBar {
            Layout.fillWidth: true
            visible: dialog.exporter.busy
            value: dialog.exporter.progress
            palette.dark: Theme.accent
        }
        PushButton {
            objectName: "cancelExport"
            text: qsTr("Cancel")
            onClicked: dialog.waiting ? dialog.exporter.cancel() : dialog.close()
        }
        PushButton {
            objectName: "copyPicture"
            visible: dialog.exporter.still
            enabled: dialog.exporter.ready
            text: qsTr("Copy")
            onClicked: {
                dialog.exporter.copy()
                dialog.close()
            }
        }
        PushButton {
            objectName: "confirmExport"
            focus: true
            highlighted: true
            enabled: dialog.exporter.ready
            text: dialog.exporter.question !== "" ? qsTr("Replace") : qsTr("Export…")
            onClicked: dialog.exporter.question !== "" ? dialog.exporter.confirm() : dialog.exporter.askWhere()
        }
    }
}

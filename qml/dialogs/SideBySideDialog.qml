import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Marblewise

// The player's line and the shortest, a move at a time.
ModalDialog {
    id: dialog

    required property Game game
    required property Exporter exporter

    signal exportAsked

    title: qsTr("My line beside the shortest")
    preferredWidth: 1500
    height: Math.min(width * 0.7, (Overlay.overlay?.height ?? 0) - 2 * Theme.margin)
    onAboutToShow: exporter.beginSideBySide(game)
    onOpened: steps.forceActiveFocus()
    onAboutToHide: exporter.close()

    PictureView {
        objectName: "sideBySidePicture"
        Layout.fillWidth: true
        Layout.fillHeight: true
        image: dialog.exporter.preview
        Accessible.role: Accessible.Graphic
        Accessible.name: dialog.title
    }
    ProblemLine {
        text: dialog.exporter.problem
    }
    RowLayout {
        spacing: Theme.gap

        IconButton {
            glyph: "back"
            text: qsTr("Previous move (Left)")
            enabled: dialog.exporter.step > 0
            onClicked: dialog.exporter.step -= 1
        }
        IconButton {
            objectName: "nextPair"
            glyph: "forward"
            text: qsTr("Next move (Right)")
            enabled: dialog.exporter.step < dialog.exporter.lastStep
            onClicked: dialog.exporter.step += 1
        }
        MoveSlider {
            id: steps

            Layout.fillWidth: true
            to: Math.max(1, dialog.exporter.lastStep)
            value: dialog.exporter.step
            onMoved: dialog.exporter.step = Math.round(value)
            Accessible.name: qsTr("Move")
        }
        PlainText {
            objectName: "pairPlace"
            text: dialog.exporter.lastStep > 0 ? `${dialog.exporter.step} / ${dialog.exporter.lastStep}` : dialog.exporter.facts
            color: Theme.faint
        }
        PushButton {
            objectName: "exportPairs"
            text: qsTr("Export…")
            onClicked: {
                dialog.close()
                dialog.exportAsked()
            }
        }
    }
}

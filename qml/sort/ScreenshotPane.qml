import QtQuick
import QtQuick.Layouts
import Marblewise

// The screenshot beside the level that was read from it, with the means to read it again.
ColumnLayout {
    id: pane

    required property ScreenshotReview review
    required property bool withTools
    readonly property MarkedRows rows: review.rows
    // Room for the picture at its full height, and for the controls under it.
    readonly property real wantedWidth: Math.max(250, 0.8 * height * picture.cropAspect * picture.zoom)
    property bool showsAll: false
    property bool marksRows: true

    visible: review.active

    Connections {
        target: pane.review

        // The picture stays put while rows are marked on it.
        function onChanged() {
            if (pane.rows.count === 0) {
                pane.showsAll = false
                picture.tubes = pane.review.crop
                picture.zoom = 1
            }
        }
    }
    RowLayout {
        visible: pane.withTools
        spacing: 0

        IconButton {
            objectName: "zoomOut"
            implicitHeight: 28
            glyph: "minus"
            text: qsTr("Zoom out")
            enabled: picture.zoom > 1
            onClicked: picture.zoomBy(1 / 1.5, Qt.point(picture.width / 2, picture.height / 2))
        }
        IconButton {
            objectName: "zoomIn"
            implicitHeight: 28
            glyph: "plus"
            text: qsTr("Zoom in")
            enabled: picture.zoom < picture.mostZoom
            onClicked: picture.zoomBy(1.5, Qt.point(picture.width / 2, picture.height / 2))
        }
        Link {
            objectName: "wholePicture"
            Layout.leftMargin: Theme.gap
            Layout.fillWidth: false
            // Qt 6.4 does not place an item that becomes visible together with the pane.
            enabled: picture.tubes !== picture.whole
            opacity: enabled ? 1 : 0
            text: pane.showsAll ? qsTr("Only the tubes") : qsTr("Whole picture")
            onClicked: {
                pane.showsAll = !pane.showsAll
                picture.zoom = 1
            }
        }
        Item {
            Layout.fillWidth: true
        }
        IconButton {
            objectName: "closeScreenshot"
            implicitHeight: 28
            glyph: "close"
            text: qsTr("Close the screenshot")
            onClicked: pane.review.close()
        }
    }
    ScreenshotView {
        id: picture

        readonly property rect whole: Qt.rect(0, 0, 1, 1)
        property rect tubes: whole

        Layout.fillWidth: true
        Layout.fillHeight: true
        review: pane.review
        crop: pane.showsAll ? whole : tubes
        onBoxDrawn: box => {
            if (pane.withTools)
                pane.marksRows ? pane.review.markRow(box) : pane.review.readAgain(box)
        }
    }
    // Of one height, so that the picture does not move between two rows.
    Item {
        Layout.fillWidth: true
        visible: pane.withTools
        implicitHeight: Math.max(boxMeaning.implicitHeight, rowShape.implicitHeight)

        ColumnLayout {
            id: boxMeaning

            width: parent.width
            visible: pane.rows.count === 0
            spacing: 4

            Note {
                text: pane.review.foundLevel ? qsTr("To read it again, drag a box around:") : qsTr("Drag a box around:")
                color: pane.review.foundLevel ? Theme.faint : Theme.text
            }
            Segments {
                objectName: "boxMeaning"
                labels: [qsTr("One row"), qsTr("All tubes")]
                tips: [qsTr("You say how many tubes the row has and how tall they are, and then mark the next"),
                       qsTr("The tubes are looked for again, inside the box")]
                current: pane.marksRows ? 0 : 1
                onChosen: index => pane.marksRows = index === 0
            }
        }
        RowShape {
            id: rowShape

            width: parent.width
            visible: pane.rows.count > 0
            rows: pane.rows
        }
    }
}

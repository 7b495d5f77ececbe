pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import Marblewise

// A screenshot with its doubts marked. A click corrects the cell under it, a right click empties
// it, a drag draws a box, and the wheel zooms.
Flickable {
    id: picture

    required property ScreenshotReview review
    required property rect crop
    property real zoom: 1
    readonly property real mostZoom: 5
    readonly property real cropAspect: review.aspect * crop.width / crop.height
    readonly property real shownWidth: zoom * Math.min(width, height * cropAspect)

    // In fractions of the whole screenshot.
    signal boxDrawn(rect box)

    // What lies at the pivot stays there.
    function zoomBy(factor: real, pivot: point) {
        const before = area.mapFromItem(picture, pivot.x, pivot.y)
        const oldWidth = area.width
        zoom = Math.max(1, Math.min(mostZoom, zoom * factor))
        const scale = area.width / oldWidth
        contentX = Math.max(0, Math.min(contentWidth - width, area.x + before.x * scale - pivot.x))
        contentY = Math.max(0, Math.min(contentHeight - height, area.y + before.y * scale - pivot.y))
    }

    contentWidth: Math.max(width, shownWidth)
    contentHeight: Math.max(height, shownWidth / cropAspect)
    interactive: false
    clip: true
    onZoomChanged: {
        if (zoom === 1) {
            contentX = 0
            contentY = 0
        }
    }

    ScrollBar.horizontal: Bar {}
    ScrollBar.vertical: Bar {}

    // The style's own would not show on a picture.
    component Bar: ScrollBar {
        visible: size < 0.99
        policy: ScrollBar.AlwaysOn
        contentItem: Rectangle {
            implicitWidth: 9
            implicitHeight: 9
            radius: 4
            color: Theme.accent
            border.color: Theme.accentInk
        }
    }
    component Outline: Rectangle {
        required property rect modelData

        x: modelData.x * parent.width - 1
        y: modelData.y * parent.height - 1
        width: modelData.width * parent.width + 2
        height: modelData.height * parent.height + 2
        color: "transparent"
    }

    PictureView {
        id: view

        objectName: "screenshot"
        width: picture.contentWidth
        height: picture.contentHeight
        image: picture.review.image
        crop: picture.crop
        Accessible.role: Accessible.Graphic
        Accessible.name: qsTr("Your screenshot")
    }
    Item {
        id: area

        x: view.frame.x
        y: view.frame.y
        width: view.frame.width
        height: view.frame.height

        Repeater {
            model: picture.review.grid

            Outline {
                border.color: Theme.accent
            }
        }
        Repeater {
            model: picture.review.doubts

            Outline {
                objectName: "doubt"
                border.color: Theme.star
                border.width: 2
            }
        }
    }
    // Wider than the picture, since a box around tubes at its edge starts beside it.
    MouseArea {
        id: pointer

        property point start
        readonly property rect box: Qt.rect(Math.min(start.x, mouseX), Math.min(start.y, mouseY),
                                            Math.abs(mouseX - start.x), Math.abs(mouseY - start.y))
        readonly property bool isBox: box.width > 10 && box.height > 10

        function placeOf(x: real, y: real): point {
            return Qt.point((x - area.x) / area.width, (y - area.y) / area.height)
        }

        anchors.fill: view
        acceptedButtons: Qt.LeftButton | Qt.RightButton
        cursorShape: Qt.CrossCursor
        onPressed: mouse => start = Qt.point(mouse.x, mouse.y)
        onReleased: mouse => {
            const corner = placeOf(box.x, box.y)
            if (isBox)
                picture.boxDrawn(Qt.rect(corner.x, corner.y, box.width / area.width, box.height / area.height))
            else if (mouse.button === Qt.RightButton)
                picture.review.emptyAt(placeOf(start.x, start.y))
            else
                picture.review.correctAt(placeOf(start.x, start.y))
        }
        onWheel: wheel => picture.zoomBy(Math.pow(1.25, wheel.angleDelta.y / 120),
                                         Qt.point(wheel.x - picture.contentX, wheel.y - picture.contentY))

        Rectangle {
            visible: pointer.pressed && pointer.isBox
            x: pointer.box.x
            y: pointer.box.y
            width: pointer.box.width
            height: pointer.box.height
            color: Theme.tint(Theme.accent, 0.2)
            border.color: Theme.accent
            border.width: 2
        }
    }
}

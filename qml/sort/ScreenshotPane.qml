pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Marblewise

// A click corrects the cell under it; a drag draws the box to read again.
ColumnLayout {
    id: pane

    required property ScreenshotReview review

    visible: review.active

    PictureView {
        id: view

        objectName: "screenshot"
        Layout.fillWidth: true
        Layout.fillHeight: true
        image: pane.review.image
        Accessible.role: Accessible.Graphic
        Accessible.name: qsTr("Your screenshot")

        MouseArea {
            id: area

            property point start
            readonly property rect box: Qt.rect(Math.min(start.x, mouseX), Math.min(start.y, mouseY),
                                                Math.abs(mouseX - start.x), Math.abs(mouseY - start.y))
            readonly property bool isBox: box.width > 10 && box.height > 10

            x: view.frame.x
            y: view.frame.y
            width: view.frame.width
            height: view.frame.height
            cursorShape: Qt.CrossCursor
            onPressed: mouse => start = Qt.point(mouse.x, mouse.y)
            onReleased: {
                if (isBox)
                    pane.review.readAgain(Qt.rect(box.x / width, box.y / height, box.width / width, box.height / height))
                else
                    pane.review.correctAt(Qt.point(start.x / width, start.y / height))
            }

            Repeater {
                model: pane.review.doubts

                Rectangle {
                    required property rect modelData

                    x: modelData.x * area.width - 1
                    y: modelData.y * area.height - 1
                    width: modelData.width * area.width + 2
                    height: modelData.height * area.height + 2
                    color: "transparent"
                    border.color: Theme.star
                    border.width: 2
                }
            }
            Rectangle {
                visible: area.pressed && area.isBox
                x: area.box.x
                y: area.box.y
                width: area.box.width
                height: area.box.height
                color: Theme.tint(Theme.accent, 0.2)
                border.color: Theme.accent
                border.width: 2
            }
        }
    }
    Note {
        text: pane.review.foundLevel ? "" : qsTr("Draw a box around the tubes to try again.")
        color: Theme.text
    }
    Link {
        text: qsTr("Close the screenshot")
        onClicked: pane.review.close()
    }
}

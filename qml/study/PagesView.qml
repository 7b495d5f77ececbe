import QtQuick
import QtQuick.Controls
import Marblewise

// The study's picture, to scroll through. A click on a node of a tree puts it on the board.
Rectangle {
    id: frame

    required property Study study

    function copy() {
        study.copy(view.pageInView())
    }

    radius: Theme.radius
    color: Theme.groove
    border.color: scroller.activeFocus ? Theme.accent : Theme.line

    DocumentView {
        id: view

        objectName: "studyView"
        anchors.fill: parent
        anchors.margins: Theme.gap
        document: frame.study.document
        leastZoom: frame.study.choices.page === StudyChoices.Solutions ? 0.5 : 0.1
        scroll: Qt.point(scroller.contentX, scroller.contentY)
        Accessible.role: Accessible.Graphic
        Accessible.name: qsTr("Preview")
        Accessible.description: frame.study.description
    }
    Flickable {
        id: scroller

        anchors.fill: view
        contentWidth: view.contentSize.width
        contentHeight: view.contentSize.height
        boundsBehavior: Flickable.StopAtBounds
        activeFocusOnTab: true
        onContentHeightChanged: returnToBounds()
        Keys.onUpPressed: down.decrease()
        Keys.onDownPressed: down.increase()
        Keys.onLeftPressed: across.decrease()
        Keys.onRightPressed: across.increase()
        ScrollBar.vertical: ScrollBar {
            id: down

            stepSize: size / 4
            policy: size < 1 ? ScrollBar.AlwaysOn : ScrollBar.AlwaysOff
        }
        ScrollBar.horizontal: ScrollBar {
            id: across

            stepSize: size / 4
            policy: size < 1 ? ScrollBar.AlwaysOn : ScrollBar.AlwaysOff
        }

        MouseArea {
            width: scroller.contentWidth
            height: scroller.contentHeight
            hoverEnabled: true
            cursorShape: view.nodeAt(Qt.point(mouseX, mouseY)) >= 0 ? Qt.PointingHandCursor : Qt.ArrowCursor
            onClicked: frame.study.putNodeOnBoard(view.nodeAt(Qt.point(mouseX, mouseY)))
        }
    }
    PlainText {
        anchors.centerIn: parent
        visible: frame.study.busy && view.contentSize.height === 0
        text: qsTr("Searching…")
        color: Theme.faint
    }
}

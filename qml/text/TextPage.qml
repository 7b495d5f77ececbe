import QtQuick
import QtQuick.Layouts
import Marblewise

// A text beside what was read of it, and the questions that it leaves open.
FocusScope {
    id: page

    required property TextReview review
    readonly property bool refused: review.state === TextReview.Refused
    readonly property bool adds: review.state === TextReview.Doubted || review.state === TextReview.Sure

    objectName: "textPage"
    visible: review.active
    Keys.onPressed: event => {
        if (event.key === Qt.Key_Return || event.key === Qt.Key_Enter)
            review.accept(TextReview.Analyse)
        else if (event.key === Qt.Key_Left || event.key === Qt.Key_Right)
            review.topFirst = event.key === Qt.Key_Right
        else if (event.key >= Qt.Key_1 && event.key <= Qt.Key_4)
            review.rule = event.key - Qt.Key_1
        else
            return
        event.accepted = true
    }

    Connections {
        target: page.review

        function onOpened() {
            keys.forceActiveFocus()
            text.currentIndex = text.anchorRow = page.review.firstRow
            text.positionViewAtIndex(Math.max(0, page.review.firstRow - 3), ListView.Beginning)
            ScreenReader.announce(page, `${heading.text} ${page.review.reasons}`)
        }
    }
    Item {
        id: keys

        focus: true
    }
    Rectangle {
        id: source

        width: page.width * 0.34
        height: page.height
        color: Theme.surface

        ColumnLayout {
            anchors.fill: parent
            anchors.topMargin: Theme.margin
            anchors.bottomMargin: Theme.margin

            TextLinesView {
                id: text

                Layout.fillWidth: true
                Layout.fillHeight: true
                lines: page.review.lines
            }
            Note {
                Layout.leftMargin: Theme.margin
                Layout.rightMargin: Theme.margin
                text: page.review.lines.hasSelection || page.refused ? "" : qsTr("The marked lines were read. Select lines to read only those.")
            }
            PushButton {
                objectName: "wholeText"
                Layout.leftMargin: Theme.margin
                visible: page.review.lines.hasSelection
                text: qsTr("Read the whole text")
                onClicked: page.review.lines.clearSelection()
            }
        }
    }
    ColumnLayout {
        anchors.fill: parent
        anchors.margins: Theme.margin
        anchors.leftMargin: source.width + Theme.margin
        spacing: 10

        PlainText {
            id: heading

            objectName: "textHeading"
            Layout.fillWidth: true
            text: page.refused ? qsTr("Select the lines that hold the level")
                : !page.adds ? qsTr("It does not add up")
                : page.review.asksOrder && page.review.reasons === "" ? qsTr("Which one is your level?")
                : page.review.asksRule && page.review.reasons === "" ? qsTr("What does a move carry?")
                : qsTr("Is this the right puzzle?")
            font.pixelSize: Theme.titleFont
            font.weight: Font.DemiBold
        }
        Card {
            visible: page.review.reasons !== ""
            tone: page.adds ? Theme.caution : Theme.bad

            Note {
                objectName: "textReasons"
                text: page.review.reasons
                color: Theme.text
                maximumLineCount: 6
                elide: Text.ElideRight
            }
        }
        Note {
            text: page.review.remarks
        }
        Item {
            Layout.fillWidth: true
            Layout.fillHeight: true

            RowLayout {
                anchors.fill: parent
                visible: page.review.drawn
                spacing: 10

                ReadingChoice {
                    objectName: "bottomFirst"
                    review: page.review
                    topFirst: false
                }
                ReadingChoice {
                    objectName: "topFirst"
                    visible: page.review.asksOrder
                    review: page.review
                    topFirst: true
                }
            }
        }
        RuleSegments {
            id: rules

            objectName: "textRule"
            visible: page.review.asksRule
            current: page.review.rule
            onChosen: index => page.review.rule = index
        }
        Note {
            text: rules.visible ? rules.tips[rules.current] : ""
        }
        // No layout: Qt 6.4 does not place a nested one whose items change while it is hidden.
        Item {
            Layout.fillWidth: true
            implicitHeight: Theme.controlHeight

            Stepper {
                objectName: "addedTubes"
                height: parent.height
                visible: page.review.mayBeLevel
                label: qsTr("Add empty tubes")
                from: 0
                to: 20
                value: page.review.addedTubes
                onChosen: wanted => page.review.addedTubes = wanted
            }
            Row {
                anchors.right: parent.right
                spacing: 6

                PushButton {
                    objectName: "closeText"
                    flat: true
                    text: qsTr("Cancel")
                    onClicked: page.review.close()
                }
                PushButton {
                    objectName: "fixText"
                    visible: !page.refused
                    highlighted: !page.adds
                    text: qsTr("Fix")
                    glyph: "edit"
                    onClicked: page.review.accept(TextReview.Edit)
                }
                PushButton {
                    objectName: "acceptText"
                    visible: page.adds
                    highlighted: true
                    text: qsTr("Accept")
                    glyph: "check"
                    onClicked: page.review.accept(TextReview.Analyse)
                }
            }
        }
    }
}

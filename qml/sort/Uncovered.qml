pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Marblewise

// Asks what a tube shows, once hidden balls have come into view.
ColumnLayout {
    id: prompt

    required property BallQuestion question
    readonly property var choices: question.choices
    readonly property int side: Math.max(24, Math.min(38, width / Math.max(1, choices.length)))

    visible: question.tube >= 0
    spacing: 2

    PlainText {
        objectName: "uncovered"
        Layout.fillWidth: true
        horizontalAlignment: Text.AlignHCenter
        text: prompt.question.text
        font.pixelSize: Theme.titleFont
        font.weight: Font.DemiBold
    }
    Flow {
        Layout.alignment: Qt.AlignHCenter
        Layout.preferredWidth: Math.min(prompt.width, prompt.choices.length * prompt.side)

        Repeater {
            model: prompt.choices

            AbstractButton {
                id: candidate

                required property colourChoice modelData

                objectName: `candidate ${modelData.symbol}`
                width: prompt.side
                height: prompt.side
                // An earlier answer may be the wrong one, so the counts forbid no colour.
                opacity: modelData.possible ? 1 : 0.25
                focusPolicy: Qt.TabFocus
                hoverEnabled: true
                text: modelData.name
                onClicked: prompt.question.choose(modelData.symbol)

                // The level's own colours are the larger.
                Ball {
                    anchors.centerIn: parent
                    size: candidate.modelData.seen ? prompt.side - 3 : prompt.side * 0.68
                    art: candidate.modelData.art
                    scale: candidate.hovered ? 1.12 : 1
                }
                FocusRing {
                    visible: candidate.visualFocus
                }
            }
        }
    }
    RowLayout {
        Layout.alignment: Qt.AlignHCenter
        spacing: Theme.margin

        Count {
            name: "carried"
            label: qsTr("Poured")
            most: prompt.question.mostCarried
            count: prompt.question.carried
            onChosen: balls => prompt.question.carried = balls
        }
        Count {
            name: "shown"
            label: qsTr("Newly in view")
            most: prompt.question.mostShown
            count: prompt.question.shown
            onChosen: balls => prompt.question.shown = balls
        }
        Link {
            visible: prompt.question.canCancel
            text: qsTr("Cancel")
            onClicked: prompt.question.pick(-1, -1)
        }
    }

    component Count: RowLayout {
        id: row

        required property string name
        required property string label
        required property int most
        required property int count

        signal chosen(int balls)

        visible: most > 1

        PlainText {
            text: row.label
            color: Theme.faint
        }
        Segments {
            objectName: row.name
            labels: Array.from({ length: row.most }, (_, index) => `${index + 1}`)
            current: row.count - 1
            onChosen: index => row.chosen(index + 1)
        }
    }
}

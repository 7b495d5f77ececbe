import QtQuick
import QtQuick.Layouts
import Marblewise

ModalDialog {
    title: qsTr("Rules")
    preferredWidth: 640

    Heading {
        text: qsTr("Zuma")
    }
    Paragraph {
        text: qsTr("Insert any ball of your hand at any gap of the row, the two ends included. Three or more neighbours of one colour vanish and the row closes, which may bring more together. Clear the row in the fewest moves; the hand need not be used up. The hand * holds any number of every colour.")
    }
    Heading {
        text: qsTr("Ball Sort")
    }
    Paragraph {
        text: qsTr("Move balls from the top of a tube to an empty tube, or onto their own colour where there is room. The level is sorted when every tube is empty, or full of one colour.")
    }
    Paragraph {
        text: qsTr("Games differ in what one move carries. One ball: the top ball. Whole run: all top balls of one colour, and only if they all fit. Pour: as many of them as fit, as in Water Sort. Drain: the same from the bottom of the tube.")
    }
    Paragraph {
        text: qsTr("Some games are won earlier: when no tube holds two colours, or when each colour is also in one tube only.")
    }
    Paragraph {
        text: qsTr("A bolted tube gives no balls, and one with a coloured rim takes only that colour. A curtain lifts when a tube is full of its colour, and a counter opens when so many tubes are finished at once. A tube with a padlock is out of play.")
    }
    Paragraph {
        text: qsTr("A ball marked ? is hidden. It shows its colour when it comes to the top.")
    }

    component Paragraph: PlainText {
        Layout.fillWidth: true
        lineHeight: 1.15
    }
    component Heading: PlainText {
        font.pixelSize: 16
        font.weight: Font.DemiBold
        color: Theme.accent
    }
}

pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Marblewise

// The levels that never run out, and the player's statistics.
ColumnLayout {
    id: page

    required property Levels levels
    required property Game game
    // Asked for afresh each time that the page is shown.
    readonly property playerStatistics statistics: page.levels.statistics()

    signal picked

    spacing: Theme.margin

    RowLayout {
        spacing: Theme.gap

        Offer {
            objectName: "endless"
            series: Levels.Endless
            title: qsTr("Endless run")
            about: qsTr("Each level a little harder, and each with a proved par.")
            onPicked: page.picked()
        }
        Offer {
            objectName: "mystery"
            visible: page.game instanceof SortGame
            series: Levels.Mystery
            title: qsTr("Mystery levels")
            about: qsTr("A ball shows its colour only when it comes to the top.")
            onPicked: page.picked()
        }
    }
    PlainText {
        text: qsTr("Statistics, for both games")
        font.weight: Font.DemiBold
    }
    RowLayout {
        spacing: Theme.gap

        Figure { objectName: "solved"; value: page.statistics.solved; meaning: qsTr("Solved") }
        Figure { objectName: "atPar"; value: page.statistics.atPar; meaning: qsTr("At par") }
        Figure { value: page.statistics.stars; meaning: qsTr("Stars") }
        Figure { objectName: "streak"; value: page.statistics.streak; meaning: qsTr("Daily streak") }
        Figure { value: page.statistics.longestStreak; meaning: qsTr("Longest streak") }
    }
    Item {
        Layout.fillHeight: true
    }

    component Offer: Card {
        id: offer

        required property int series
        required property string title
        required property string about

        signal picked

        Layout.preferredWidth: 1
        tone: Theme.accent

        PlainText {
            Layout.fillWidth: true
            text: offer.title
            font.pixelSize: Theme.titleFont
            font.weight: Font.DemiBold
        }
        Note {
            Layout.minimumHeight: 36
            verticalAlignment: Text.AlignTop
            text: offer.about
        }
        PushButton {
            objectName: `play ${offer.objectName}`
            Layout.fillWidth: true
            text: qsTr("Play level %1").arg(page.levels.nextIn(offer.series))
            onClicked: {
                page.levels.playSeries(offer.series)
                offer.picked()
            }
        }
    }
    component Figure: Card {
        id: figure

        required property int value
        required property string meaning

        Layout.preferredWidth: 1

        PlainText {
            Layout.alignment: Qt.AlignHCenter
            text: figure.value
            font.pixelSize: 34
            font.weight: Font.DemiBold
        }
        Note {
            horizontalAlignment: Text.AlignHCenter
            text: figure.meaning
        }
    }
}

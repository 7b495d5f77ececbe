import QtQuick
import QtQuick.Layouts
import Marblewise

Rectangle {
    id: bar

    required property PhoneLink phone
    required property Commands commands
    readonly property bool roomy: width >= 1160

    implicitHeight: 50
    color: Theme.surface

    RowLayout {
        anchors.fill: parent
        anchors.leftMargin: Theme.gap
        anchors.rightMargin: Theme.margin
        spacing: 4

        Menus {
            Layout.rightMargin: Theme.gap
            commands: bar.commands
        }
        Segments {
            objectName: "games"
            labels: Array.from(bar.commands.showGames).map(command => command.text)
            current: bar.commands.game instanceof ZumaGame ? 0 : 1
            onChosen: index => bar.commands.showGames[index].trigger()
        }
        Item {
            Layout.fillWidth: true
        }
        PushButton {
            objectName: "phoneLinkOn"
            visible: bar.phone.active
            checked: true
            glyph: "phone"
            labelled: bar.roomy
            text: qsTr("End phone link")
            onClicked: bar.phone.stop()
        }
        PushButton {
            objectName: "levelsButton"
            labelled: bar.roomy
            flat: true
            action: bar.commands.levels
        }
        PushButton {
            labelled: bar.roomy
            flat: true
            action: bar.commands.paste
            tip: qsTr("Paste a puzzle, a screenshot or a list of moves")
        }
        PushButton {
            objectName: "editButton"
            labelled: bar.roomy
            flat: bar.commands.game.task !== Game.Edit
            action: bar.commands.edit
        }
        PushButton {
            objectName: "exportButton"
            labelled: bar.roomy
            flat: true
            action: bar.commands.exportPicture
        }
    }
    Rectangle {
        anchors.bottom: parent.bottom
        width: parent.width
        height: 1
        color: Theme.line
    }
}

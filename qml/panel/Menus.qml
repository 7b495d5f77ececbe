pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import Marblewise

MenuBar {
    id: menus

    required property Commands commands

    objectName: "menus"
    background: null
    delegate: MenuTitle {}

    AppMenu {
        title: qsTr("&File")

        AppMenuItem { action: menus.commands.newPuzzle }
        AppMenuItem { action: menus.commands.open }
        AppMenu {
            id: recent

            title: qsTr("Open recent")
            enabled: menus.commands.recentFiles.length > 0

            Instantiator {
                model: menus.commands.recentFiles
                onObjectAdded: (index, entry) => recent.insertItem(index, entry as Item)
                onObjectRemoved: (index, entry) => recent.removeItem(entry as Item)

                AppMenuItem {
                    required property string modelData

                    text: modelData
                    literal: true
                    onTriggered: menus.commands.opener.openFile(modelData)
                }
            }
        }
        ExamplesMenu { opener: menus.commands.opener }
        AppMenuItem { action: menus.commands.connectPhone }
        Divider {}
        AppMenuItem { action: menus.commands.save }
        AppMenuItem { action: menus.commands.saveAs }
        AppMenuItem { action: menus.commands.exportPicture }
        Divider {}
        AppMenuItem { action: menus.commands.quit }
    }
    AppMenu {
        title: qsTr("&Edit")

        AppMenuItem { action: menus.commands.undo }
        AppMenuItem { action: menus.commands.redo }
        Divider {}
        AppMenuItem { action: menus.commands.copyPuzzle }
        AppMenuItem { action: menus.commands.copySolution }
        AppMenuItem { action: menus.commands.copyPicture }
        AppMenuItem { action: menus.commands.paste }
        Divider {}
        AppMenuItem { action: menus.commands.edit }
        AppMenuItem { action: menus.commands.preferences }
    }
    AppMenu {
        title: qsTr("&Game")

        AppMenuItem { action: menus.commands.showZuma }
        AppMenuItem { action: menus.commands.showSort }
        AppMenuItem { action: menus.commands.levels }
        Divider {}
        AppMenuItem { action: menus.commands.solve }
        AppMenuItem { action: menus.commands.stop }
        AppMenuItem { action: menus.commands.hint }
        AppMenuItem { action: menus.commands.restart }
        Divider {}
        AppMenuItem { action: menus.commands.analyse }
        AppMenu {
            title: qsTr("Lines")

            AppMenuItem { action: menus.commands.previousLine }
            AppMenuItem { action: menus.commands.nextLine }
            AppMenuItem { action: menus.commands.promoteLine }
            AppMenuItem { action: menus.commands.deleteLine }
            AppMenuItem { action: menus.commands.sideBySide }
        }
        AppMenuItem { action: menus.commands.study }
    }
    AppMenu {
        title: qsTr("&View")

        AppMenuItem { action: menus.commands.spoilers }
        AppMenuItem { action: menus.commands.liveVerdict }
        AppMenuItem { action: menus.commands.moveMap }
        Divider {}
        AppMenuItem { action: menus.commands.symbols }
        AppMenuItem { action: menus.commands.mute }
        AppMenuItem { action: menus.commands.fullScreen }
    }
    AppMenu {
        title: qsTr("&Help")

        AppMenuItem { action: menus.commands.rules }
        AppMenuItem { action: menus.commands.shortcuts }
        AppMenuItem { action: menus.commands.about }
    }
}

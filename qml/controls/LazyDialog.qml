import QtQuick
import Marblewise

// Opens a dialog on a command. It is made when first wanted, which keeps the window's start quick.
Item {
    id: lazy

    required property Command command
    required property Component dialog
    property ModalDialog made

    Connections {
        target: lazy.command

        function onTriggered() {
            if (!lazy.made)
                lazy.made = lazy.dialog.createObject(lazy) as ModalDialog
            lazy.made.open()
        }
    }
}

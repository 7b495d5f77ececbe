import QtQuick
import QtQuick.Controls

// An action that can show its shortcut.
Action {
    id: command

    readonly property string keysText: speller.nativeText
    readonly property Shortcut speller: Shortcut {
        enabled: false
        sequence: command.shortcut ?? ""
    }
}

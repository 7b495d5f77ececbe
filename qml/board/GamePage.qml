import QtQuick

// A game's part of the window. It takes the keyboard whenever it comes into view.
FocusScope {
    required property string howToPlay
    required property string howToEdit

    anchors.fill: parent
    onVisibleChanged: {
        if (visible)
            forceActiveFocus()
    }
    Component.onCompleted: {
        if (visible)
            forceActiveFocus()
    }
}

import QtQuick
import Marblewise

// How a level was won: its stars, or a bulb if only with help.
Row {
    id: result

    required property int stars
    required property bool solved
    property int size: 16
    readonly property bool helped: solved && stars === 0

    Stars {
        visible: !result.helped
        earned: result.stars
        size: result.size
    }
    Icon {
        visible: result.helped
        name: "hint"
        color: Theme.good
        size: result.size
    }
    PlainText {
        objectName: "helpedMark"
        visible: result.helped
        text: qsTr("helped")
        color: Theme.faint
        font.pixelSize: Theme.smallFont
    }
}

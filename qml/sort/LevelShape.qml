import QtQuick
import Marblewise

// The editor's controls for the number and the sizes of the tubes.
Flow {
    id: shape

    required property SortGame game
    readonly property SortEditor editor: game.sortEditor

    signal menuAsked

    spacing: 12

    Stepper {
        objectName: "tubes"
        label: qsTr("Tubes")
        value: shape.editor.tubeCount
        to: shape.editor.mostTubes
        onChosen: wanted => shape.editor.tubeCount = wanted
    }
    Stepper {
        label: qsTr("Empty")
        value: shape.editor.spareTubes
        from: 0
        to: shape.editor.tubeCount - 1
        onChosen: wanted => shape.editor.spareTubes = wanted
    }
    Stepper {
        objectName: "capacity"
        label: qsTr("Capacity")
        value: shape.editor.capacity
        to: shape.editor.mostSlots
        onChosen: wanted => shape.editor.capacity = wanted
    }
    Row {
        Stepper {
            objectName: "tubeSize"
            label: qsTr("Slots in tube %1").arg(shape.editor.cursorTube + 1)
            value: shape.game.capacities[shape.editor.cursorTube] ?? 1
            to: shape.editor.mostSlots
            onChosen: wanted => shape.editor.resizeTube(shape.editor.cursorTube, wanted)
        }
        PushButton {
            objectName: "marksButton"
            implicitHeight: 28
            flat: true
            text: qsTr("Marks…")
            tip: qsTr("Bolts, a curtain, a padlock and more for this tube (+)")
            onClicked: shape.menuAsked()
        }
        IconButton {
            implicitHeight: 28
            glyph: "bin"
            text: qsTr("Remove tube %1").arg(shape.editor.cursorTube + 1)
            enabled: shape.editor.tubeCount > 1
            onClicked: shape.editor.removeTube(shape.editor.cursorTube)
        }
    }
}

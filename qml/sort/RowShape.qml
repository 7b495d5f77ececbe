import QtQuick
import QtQuick.Layouts
import Marblewise

// The number and the height of the tubes in the row that was last marked on a screenshot.
ColumnLayout {
    id: shape

    required property MarkedRows rows

    spacing: 0

    Stepper {
        objectName: "rowTubes"
        Layout.maximumWidth: 300
        spread: true
        label: qsTr("Tubes in this row")
        value: shape.rows.tubes
        to: shape.rows.mostTubes
        onChosen: wanted => shape.rows.tubes = wanted
    }
    Stepper {
        objectName: "rowCapacity"
        Layout.maximumWidth: 300
        spread: true
        label: qsTr("Slots in each")
        value: shape.rows.capacity
        to: shape.rows.mostSlots
        onChosen: wanted => shape.rows.capacity = wanted
    }
    RowLayout {
        Layout.maximumWidth: 300

        Note {
            text: qsTr("Mark the next row, if any.")
        }
        IconButton {
            objectName: "removeRow"
            implicitHeight: 28
            glyph: "bin"
            text: qsTr("Remove this row")
            onClicked: shape.rows.removeLast()
        }
    }
}

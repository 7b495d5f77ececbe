import QtQuick
import QtQuick.Controls
import Marblewise

TextField {
    id: field

    property bool faulty: false

    implicitHeight: Theme.controlHeight
    leftPadding: 10
    color: Theme.text
    placeholderTextColor: Theme.faint
    selectionColor: Theme.accent
    selectedTextColor: Theme.accentInk
    selectByMouse: true
    font.pixelSize: Theme.bodyFont
    background: Rectangle {
        implicitWidth: 120
        radius: Theme.radius - 2
        color: Theme.surface
        border.width: field.activeFocus ? 2 : 1
        border.color: field.faulty ? Theme.bad : field.activeFocus ? Theme.accent : Theme.line
    }
}

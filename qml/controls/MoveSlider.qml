import QtQuick
import QtQuick.Controls
import Marblewise

Slider {
    id: slider

    focusPolicy: Qt.TabFocus
    stepSize: 1
    snapMode: Slider.SnapAlways
    opacity: enabled ? 1 : 0.35
    background: Rectangle {
        x: slider.leftPadding
        y: (slider.height - height) / 2
        implicitWidth: 40
        width: slider.availableWidth
        height: 4
        radius: 2
        color: Theme.line

        Rectangle {
            width: slider.visualPosition * parent.width
            height: 4
            radius: 2
            color: Theme.accent
        }
    }
    handle: Rectangle {
        x: slider.leftPadding + slider.visualPosition * (slider.availableWidth - width)
        y: (slider.height - height) / 2
        implicitWidth: 16
        implicitHeight: 16
        radius: 8
        color: Theme.accent

        FocusRing {
            visible: slider.visualFocus
        }
    }
}

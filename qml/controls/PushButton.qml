import QtQuick
import QtQuick.Controls
import Marblewise

// Flat, plain or highlighted; with an icon, a label or both.
Button {
    id: button

    property string glyph: icon.name
    property string tip: labelled ? "" : text
    property bool labelled: true
    property Tip madeTip
    readonly property bool wantsTip: hovered && !down && tip !== ""
    readonly property color ink: highlighted ? Theme.accentInk : checked ? Theme.accent : Theme.text

    // A click must not take the arrow keys and Space away from playback.
    focusPolicy: Qt.TabFocus
    implicitHeight: Theme.controlHeight
    implicitWidth: labelled ? implicitContentWidth + 2 * horizontalPadding : implicitHeight
    horizontalPadding: labelled ? 12 : 0
    font.pixelSize: Theme.bodyFont
    opacity: enabled ? 1 : 0.35
    hoverEnabled: true
    Accessible.description: tip
    onWantsTipChanged: {
        if (!madeTip)
            madeTip = tipMaker.createObject(button) as Tip
        madeTip.text = tip
        madeTip.visible = wantsTip
    }
    Keys.onReturnPressed: action ? action.trigger() : clicked()
    Keys.onEnterPressed: action ? action.trigger() : clicked()

    contentItem: Item {
        implicitWidth: children[0].implicitWidth

        Row {
            anchors.centerIn: parent
            spacing: 6
            // A long translation shrinks, and is never cut off.
            scale: button.labelled ? Math.min(1, Math.max(1, button.width - 16) / Math.max(1, implicitWidth)) : 1

            Icon {
                anchors.verticalCenter: parent.verticalCenter
                visible: name !== ""
                name: button.glyph
                color: button.ink
            }
            PlainText {
                anchors.verticalCenter: parent.verticalCenter
                visible: button.labelled
                text: button.text.replace(/\(&.\)|&(?=\S)/, "")
                color: button.ink
                font.pixelSize: button.font.pixelSize
                font.weight: button.highlighted ? Font.DemiBold : Font.Medium
                Accessible.ignored: true
            }
        }
    }
    background: Rectangle {
        radius: Theme.radius
        color: button.highlighted ? Theme.accent
             : button.checked ? Theme.tint(Theme.accent, 0.16)
             : button.flat ? "transparent" : Theme.button
        border.color: button.checked ? Theme.accent : Theme.line
        border.width: button.checked || !(button.flat || button.highlighted) ? 1 : 0

        Rectangle {
            anchors.fill: parent
            radius: Theme.radius
            color: Theme.tint(button.ink, button.down ? 0.18 : 0.09)
            visible: button.enabled && (button.hovered || button.down)
        }
        FocusRing {
            visible: button.visualFocus
        }
    }

    // Made on the first hover: there are many buttons, and few get one.
    Component {
        id: tipMaker

        Tip {}
    }
}

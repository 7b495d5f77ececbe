pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Marblewise

ModalDialog {
    id: dialog

    required property PhoneLink link
    property list<string> addresses
    property int chosen: 0

    title: qsTr("Connect phone")
    preferredWidth: 460
    onAboutToShow: {
        addresses = link.addresses()
        chosen = Math.max(0, Math.min(chosen, addresses.length - 1))
    }

    Connections {
        target: dialog.link

        // The level has come, and should be seen.
        function onUsed() {
            dialog.close()
        }
    }

    PlainText {
        Layout.fillWidth: true
        text: dialog.link.active ? qsTr("Scan this with the phone's camera, and choose a screenshot on the page that opens.")
                                 : qsTr("Send a screenshot from your phone, and follow the moves there. Phone and computer must be on the same network. A screenshot that is on this computer can simply be pasted or dropped on the window.")
    }
    PictureView {
        objectName: "qrCode"
        Layout.alignment: Qt.AlignHCenter
        Layout.preferredWidth: 260
        Layout.preferredHeight: 260
        visible: dialog.link.active
        image: dialog.link.qrCode
        Accessible.role: Accessible.Graphic
        Accessible.name: qsTr("QR code")
    }
    Field {
        Layout.fillWidth: true
        visible: dialog.link.active
        readOnly: true
        text: dialog.link.url
        font.pixelSize: Theme.smallFont
        Accessible.name: qsTr("Address")
    }
    PushButton {
        objectName: "address"
        Layout.fillWidth: true
        visible: !dialog.link.active
        glyph: "down"
        text: dialog.addresses[dialog.chosen] ?? qsTr("No network")
        tip: qsTr("This computer's address on the phone's network")
        onClicked: addressMenu.open()

        AppMenu {
            id: addressMenu

            y: parent.height

            Repeater {
                model: dialog.addresses.length

                AppMenuItem {
                    required property int index

                    text: dialog.addresses[index] ?? ""
                    literal: true
                    checked: index === dialog.chosen
                    onTriggered: dialog.chosen = index
                }
            }
        }
    }
    Note {
        text: qsTr("Use it only on a network that you trust: the link is not encrypted. It ends when you quit, and after 30 idle minutes.")
    }
    ProblemLine {
        objectName: "linkProblem"
        text: dialog.addresses.length > 0 && !dialog.link.isLoopback(dialog.addresses[0]) ? dialog.link.problem
            : qsTr("This computer is on no network, so no phone can reach it. Connect it to the phone's Wi-Fi or hotspot.")
    }
    PushButton {
        objectName: "toggleLink"
        Layout.fillWidth: true
        focus: true
        highlighted: !dialog.link.active
        enabled: dialog.link.active || dialog.addresses.length > 0
        text: dialog.link.active ? qsTr("End the link") : qsTr("Show the QR code")
        onClicked: dialog.link.active ? dialog.link.stop() : dialog.link.start(dialog.addresses[dialog.chosen])
    }
}

import QtQuick
import QtQuick.Layouts
import Marblewise

ModalDialog {
    title: qsTr("About Marblewise")
    preferredWidth: 480

    RowLayout {
        spacing: Theme.margin

        Icon {
            Layout.alignment: Qt.AlignTop
            name: "marblewise"
            size: 96
        }
        ColumnLayout {
            PlainText {
                text: `Marblewise ${Application.version}`
                font.pixelSize: Theme.titleFont
                font.weight: Font.DemiBold
            }
            PlainText {
                Layout.fillWidth: true
                text: qsTr("Plays Zuma and Ball Sort, finds the shortest solution, and proves that it is the shortest.")
            }
            Note {
                text: qsTr("Free software under the MIT licence. Built with Qt, OpenCV, libexif, libpng, libwebp and giflib.")
            }
            Note {
                text: qsTr("The Spanish and Chinese texts are model-translated.")
            }
        }
    }
}

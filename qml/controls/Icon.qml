import QtQuick
import Marblewise

Image {
    property string name
    property color color: Theme.text
    property int size: 20

    source: name ? `image://icon/${name}/${color.toString().slice(-6)}` : ""
    sourceSize.width: size
    sourceSize.height: size
}

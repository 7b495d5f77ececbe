import QtQuick
import Marblewise

Image {
    id: ball

    // As the model gives it: image://ball/LETTERS/RRGGBB, with the letters in hexadecimal.
    property string art
    property real size: 32
    // Drawn at a few sizes only, so that resizing the window does not redraw it at every pixel.
    readonly property int drawnSize: size <= 32 ? Math.ceil(size) : Math.ceil(size / 8) * 8 + 8

    width: size
    height: size
    // A hidden ball keeps its question mark.
    source: Theme.symbols ? art : art.replace(/ball\/(?!3f\/)\w+\//, "ball/20/")
    sourceSize.width: drawnSize
    sourceSize.height: drawnSize
}

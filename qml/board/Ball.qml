import QtQuick

Image {
    id: ball

    property real size: 32
    // Drawn at a few sizes only, so that resizing the window does not redraw it at every pixel.
    readonly property int drawnSize: size <= 32 ? Math.ceil(size) : Math.ceil(size / 8) * 8 + 8

    width: size
    height: size
    sourceSize.width: drawnSize
    sourceSize.height: drawnSize
}

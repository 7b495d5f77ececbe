import QtQuick
import QtQuick.Controls
import Marblewise

Menu {
    id: menu

    padding: 5
    delegate: AppMenuItem {}
    onAboutToShow: {
        let widest = 0
        for (let index = 0; index < count; ++index)
            widest = Math.max(widest, itemAt(index).implicitWidth)
        contentWidth = Math.min(widest, 520)
    }
    background: Rectangle {
        color: Theme.surface
        border.color: Theme.line
        radius: Theme.radius
    }
}

pragma ComponentBehavior: Bound
import QtQuick
import Marblewise

Row {
    id: stars

    required property int earned
    property int size: 22

    Accessible.role: Accessible.Indicator
    Accessible.name: qsTr("%n star(s)", "", earned)

    Repeater {
        model: 3

        Icon {
            required property int index

            name: index < stars.earned ? "star" : "star-outline"
            color: index < stars.earned ? Theme.star : Theme.glass
            size: stars.size
        }
    }
}

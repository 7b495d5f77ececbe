pragma ComponentBehavior: Bound
import QtQuick
import Marblewise

Row {
    id: stars

    required property int earned
    property int size: 22
    // When it is set, they come in one after the other.
    property bool arriving: false

    Accessible.role: Accessible.Indicator
    Accessible.name: qsTr("%n star(s)", "", earned)

    Repeater {
        model: 3

        Icon {
            id: star

            required property int index

            name: index < stars.earned ? "star" : "star-outline"
            color: index < stars.earned ? Theme.star : Theme.glass
            size: stars.size

            SequentialAnimation {
                running: stars.arriving
                alwaysRunToEnd: true

                PropertyAction { target: star; property: "scale"; value: 0 }
                PauseAnimation { duration: 300 + 170 * star.index }
                NumberAnimation { target: star; property: "scale"; to: 1; duration: 320; easing.type: Easing.OutBack; easing.overshoot: 3 }
            }
        }
    }
}

pragma ComponentBehavior: Bound
import QtQuick
import Marblewise

// Where balls have vanished. Each burst removes itself.
Item {
    id: bursts

    readonly property int most: 16

    function add(centre: point, ballSize: real, fill: color, wave: int, duration: int) {
        if (children.length < most)
            maker.createObject(bursts, { centre, ballSize, fill, wave, duration })
    }

    Component {
        id: maker

        BurstItem {
            id: burst

            required property int duration

            NumberAnimation on time {
                from: 0
                to: 1
                duration: burst.duration
                onFinished: burst.destroy()
            }
        }
    }
}

// Apart from qml/, so that the program builds and runs without Qt Multimedia.
import QtQml
import QtMultimedia

QtObject {
    id: player

    readonly property MediaDevices devices: MediaDevices {}
    readonly property Component maker: Component { SoundEffect {} }
    readonly property var effects: ({})

    function play(name: string, volume: real) {
        if (devices.audioOutputs.length === 0)
            return
        effects[name] = effects[name] ?? maker.createObject(player, { source: Qt.resolvedUrl(`${name}.wav`) })
        effects[name].volume = volume
        effects[name].play()
    }
}

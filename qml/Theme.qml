pragma Singleton
import QtQuick
import Marblewise

QtObject {
    // Main.qml binds these to the preferences.
    property bool dark: false
    property bool still: false
    property bool symbols: true

    readonly property color ground: dark ? "#171b24" : "#f4f1ea"
    readonly property color groundLow: dark ? "#11141b" : "#e9e4d8"
    readonly property color surface: dark ? "#202532" : "#fffdf9"
    readonly property color raised: dark ? "#2c3344" : "#ede9df"
    readonly property color button: dark ? "#39425a" : "#ffffff"
    readonly property color line: dark ? "#353d50" : "#d8d2c4"
    readonly property color groove: dark ? "#0b0d12" : "#ddd7c7"
    readonly property color glass: Art.glass(dark)
    readonly property color text: dark ? "#eceff6" : "#23262e"
    readonly property color faint: dark ? "#9aa4ba" : "#666a74"
    readonly property color accent: dark ? "#6ea8ff" : "#2563d0"
    readonly property color accentInk: dark ? "#0d1524" : "#ffffff"
    readonly property color good: dark ? "#5fd39a" : "#15794a"
    readonly property color caution: dark ? "#f2bf5e" : "#96600a"
    readonly property color bad: dark ? "#ff8a80" : "#bf3030"
    readonly property color star: dark ? "#ffcc4d" : "#e8a200"

    readonly property int gap: 8
    readonly property int margin: 16
    readonly property int radius: 10
    readonly property int controlHeight: 36
    readonly property int smallFont: 12
    readonly property int bodyFont: 14
    readonly property int titleFont: 18
    readonly property int quick: still ? 0 : 130

    function tint(base: color, alpha: real): color {
        return Qt.rgba(base.r, base.g, base.b, alpha)
    }
}

import Marblewise

Choice {
    required property Preferences preferences

    label: qsTr("Paper")
    labels: ["A4", qsTr("Letter")]
    current: preferences.exportPaper
    onChosen: index => preferences.exportPaper = index
}

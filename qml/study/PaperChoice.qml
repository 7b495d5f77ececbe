import Marblewise

Choice {
    label: qsTr("Paper")
    labels: ["A4", qsTr("Letter")]
    current: Workspace.preferences.exportPaper
    onChosen: index => Workspace.preferences.exportPaper = index
}

import QtQuick
import QtQuick.Layouts
import Marblewise

// Segments under a heading.
ColumnLayout {
    id: choice

    required property string label
    required property list<string> labels
    required property int current

    signal chosen(int index)

    spacing: 3

    Note {
        text: choice.label
    }
    Segments {
        objectName: choice.objectName
        labels: choice.labels
        current: choice.current
        onChosen: index => choice.chosen(index)
        Accessible.role: Accessible.Grouping
        Accessible.name: choice.label
    }
}

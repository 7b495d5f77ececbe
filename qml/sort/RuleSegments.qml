import QtQuick
import Marblewise

Segments {
    labels: [qsTr("One ball"), qsTr("Whole run"), qsTr("Pour"), qsTr("Drain")]
    tips: [qsTr("A move carries the top ball"),
           qsTr("A move carries all top balls of one colour, if they all fit"),
           qsTr("A move carries as much of the top colour as fits, as in Water Sort"),
           qsTr("A move carries as much of the bottom colour as fits")]
    Accessible.role: Accessible.Grouping
    Accessible.name: qsTr("Move rule")
}

pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Shapes
import Waywright.Play

// The circuit from above, with a dot for each craft.
Rectangle {
    id: root

    required property Drive drive
    readonly property var values: drive.values
    readonly property var field: values.field
    readonly property int round: values.round
    readonly property real side: height - 20
    readonly property DeskColours colours: DeskColours {}

    // The line changes only with the round, so it is not bound to the values.
    function drawLine(): void {
        line.path = root.values.map.map(at => Qt.point(10 + at.x * root.side, 10 + at.y * root.side));
    }

    width: 148
    height: 148
    radius: 6
    color: colours.well
    onRoundChanged: drawLine()
    Component.onCompleted: drawLine()

    Shape {
        ShapePath {
            fillColor: "transparent"
            strokeColor: root.colours.line
            strokeWidth: 5
            joinStyle: ShapePath.RoundJoin

            PathPolyline {
                id: line
            }
        }
    }

    Repeater {
        model: root.field.length

        Rectangle {
            required property int index
            readonly property var craft: root.field[index]

            x: 10 + craft.at.x * root.side - radius
            y: 10 + craft.at.y * root.side - radius
            z: craft.isPlayer ? 1 : 0
            width: 2 * radius
            height: width
            radius: craft.isPlayer ? 5.5 : 2.5
            color: craft.colour
            border.color: root.colours.text
            border.width: craft.isPlayer ? 2 : 0
        }
    }
}

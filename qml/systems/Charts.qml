pragma ComponentBehavior: Bound

import QtQuick
import Waywright.Play
import Waywright.Systems

// A model's charts, side by side. More than three share two rows.
Grid {
    id: root

    required property Observatory observatory
    readonly property DeskColours colours: DeskColours {}
    readonly property int lines: observatory.chartCount > 3 && height > 200 ? 2 : 1

    columns: Math.max(1, Math.ceil(observatory.chartCount / lines))
    spacing: 6

    Repeater {
        model: root.observatory.chartCount

        Rectangle {
            id: frame

            required property int index

            objectName: "chart" + index
            width: (root.width + root.spacing) / root.columns - root.spacing
            height: (root.height + root.spacing) / root.lines - root.spacing
            radius: 6
            color: root.colours.well

            LiveChart {
                anchors.fill: parent
                observatory: root.observatory
                number: frame.index
                ink: root.colours.text
            }
        }
    }
}

pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Shapes
import Waywright.Editor

// Draws the terrain's graph.
Board {
    id: root

    required property GraphModel graph

    canvas: graph

    Repeater {
        model: root.graph

        GraphFrame {
            colours: root.colours
        }
    }

    Shape {
        ShapePath {
            fillColor: "transparent"
            strokeColor: root.colours.wire
            strokeWidth: 2.5

            PathSvg {
                path: root.graph.wires
            }
        }

        ShapePath {
            fillColor: "transparent"
            strokeColor: root.colours.selected
            strokeWidth: 2.5

            PathSvg {
                path: root.graph.looseWire
            }
        }
    }

    Repeater {
        model: root.graph

        GraphNode {
            colours: root.colours
            titleHeight: root.graph.titleHeight
            rowHeight: root.graph.rowHeight
        }
    }
}

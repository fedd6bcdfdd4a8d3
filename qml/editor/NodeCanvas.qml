pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Shapes
import Waywright.Editor

// Draws the graph. It takes no input: the panel that holds it does.
Rectangle {
    id: root

    required property GraphModel graph
    readonly property CanvasColours colours: CanvasColours {
        dark: root.graph.dark
    }

    color: colours.canvas

    Item {
        x: root.graph.origin.x
        y: root.graph.origin.y
        scale: root.graph.zoom
        transformOrigin: Item.TopLeft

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

        Rectangle {
            x: root.graph.band.x
            y: root.graph.band.y
            width: root.graph.band.width
            height: root.graph.band.height
            color: "#308fc9ff"
            border.color: "#5aaeff"
        }
    }
}

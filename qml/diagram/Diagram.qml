pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Shapes
import Waywright.Editor
import Waywright.Diagram

// Draws the stocks and flows.
Item {
    id: root

    required property DiagramModel graph

    Board {
        id: board

        anchors.fill: parent
        canvas: root.graph

        Shape {
            ShapePath {
                fillColor: "transparent"
                strokeColor: board.colours.quiet
                strokeWidth: 1.3

                PathSvg {
                    path: root.graph.links
                }
            }

            ShapePath {
                fillColor: "transparent"
                strokeColor: board.colours.pipe
                strokeWidth: 5
                capStyle: ShapePath.FlatCap

                PathSvg {
                    path: root.graph.pipes
                }
            }

            ShapePath {
                fillColor: board.colours.pipe
                fillRule: ShapePath.WindingFill
                strokeWidth: -1

                PathSvg {
                    path: root.graph.pipeHeads
                }
            }

            ShapePath {
                fillColor: board.colours.node
                strokeColor: board.colours.pipe
                strokeWidth: 1.5

                PathSvg {
                    path: root.graph.clouds
                }
            }

            ShapePath {
                fillColor: "transparent"
                strokeColor: board.colours.selected
                strokeWidth: 2.5

                PathSvg {
                    path: root.graph.looseWire
                }
            }
        }

        Repeater {
            model: root.graph

            DiagramItem {
                colours: board.colours
                live: root.graph.live
            }
        }
    }

    Text {
        anchors.centerIn: parent
        width: Math.min(460, root.width - 20)
        visible: root.graph.empty && !root.graph.live
        horizontalAlignment: Text.AlignHCenter
        wrapMode: Text.Wrap
        text: qsTr("Add a stock, and drag from the dot under it to make a flow. For animals and people, add a kind of agent from the library.")
        color: board.colours.quiet
        font.pixelSize: 13
    }
}

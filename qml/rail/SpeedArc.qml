import QtQuick
import QtQuick.Shapes
import Waywright.Play

// A band on the rim of a gauge, between two of its values.
Shape {
    id: root

    required property Gauge gauge
    required property real from
    required property real to
    required property color colour

    anchors.fill: gauge
    visible: to > from

    ShapePath {
        fillColor: "transparent"
        strokeColor: root.colour
        strokeWidth: 5
        capStyle: ShapePath.FlatCap

        PathAngleArc {
            centerX: root.width / 2
            centerY: root.height / 2
            radiusX: root.width / 2 - 1
            radiusY: radiusX
            startAngle: root.gauge.angleOf(root.from) - 90
            sweepAngle: root.gauge.angleOf(root.to) - root.gauge.angleOf(root.from)
        }
    }
}

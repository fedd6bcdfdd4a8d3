import QtQuick
import Waywright.Play

// After the ETCS driver's display: the distance to the target, the speed with what is permitted, and the line ahead.
Row {
    id: root

    required property Drive drive
    readonly property var values: drive.values
    readonly property real speed: Math.abs(values.speed) * 3.6
    readonly property real permitted: values.permitted_speed * 3.6
    readonly property bool isBraking: values.to_target >= 0 && values.permitted_speed < values.speed_limit
    readonly property DeskColours colours: DeskColours {}
    readonly property color speedColour: values.supervision > 1 ? colours.danger : speed > permitted + 0.5 ? "#ff9838"
                                         : isBraking ? colours.caution : colours.text

    spacing: 8

    Item {
        width: 44
        height: 148
        Accessible.role: Accessible.Indicator
        Accessible.name: qsTr("Distance to the target")

        Text {
            objectName: "target"
            anchors.horizontalCenter: parent.horizontalCenter
            text: root.values.to_target >= 0 ? qsTr("%1 m").arg(10 * Math.round(root.values.to_target / 10)) : ""
            color: root.colours.text
            font.pixelSize: 12
        }

        Rectangle {
            id: well

            x: 16
            y: 20
            width: 12
            height: 128
            color: root.colours.well

            Rectangle {
                anchors.bottom: well.bottom
                width: well.width
                height: well.height * Math.sqrt(Math.min(Math.max(root.values.to_target, 0) / 1000, 1))
                color: root.isBraking ? root.colours.caution : root.colours.quiet
            }
        }
    }

    Item {
        width: dial.width
        height: dial.height

        Gauge {
            id: dial

            objectName: "speed"
            value: root.speed
            maximum: 8 * step
            step: root.values.speed_limit * 3.6 > 140 ? 10 * Math.ceil(root.values.speed_limit * 3.6 / 70) : 20
            reading: Math.round(root.speed)
            readingColour: root.speedColour
            needleColour: root.speedColour
            unit: root.values.to_target >= 0 ? qsTr("target %1 km/h").arg(Math.round(root.values.target_speed * 3.6)) : qsTr("km/h")
        }

        SpeedArc {
            gauge: dial
            from: 0
            to: root.permitted
            colour: "#6b727c"
        }

        SpeedArc {
            gauge: dial
            from: root.values.to_target >= 0 ? root.values.target_speed * 3.6 : root.permitted
            to: root.permitted
            colour: root.isBraking ? root.colours.caution : root.colours.text
        }

        SpeedArc {
            gauge: dial
            from: root.permitted
            to: root.speed
            colour: root.speedColour
        }
    }

    PlanningArea {
        values: root.values
    }
}

import QtQuick
import Waywright.Play

Row {
    id: root

    required property Drive drive
    readonly property var values: drive.values
    readonly property real speed: Math.abs(values.speed) * 3.6
    readonly property real limit: values.speed_limit * 3.6
    readonly property DeskColours colours: DeskColours {}

    function distanceText(metres: real): string {
        return metres < 1000 ? qsTr("%1 m").arg(Math.round(metres)) : qsTr("%1 km").arg((metres / 1000).toLocaleString(Qt.locale(), "f", 1));
    }

    function barText(pascals: real): string {
        return (pascals / 1e5).toLocaleString(Qt.locale(), "f", 1);
    }

    // What stands between the driver and moving, one step at a time.
    function advice(): string {
        if (root.drive.automatic)
            return qsTr("Move a lever to take over.");
        const cutouts = ["", qsTr("No power while the brake is applied."), qsTr("No power with the reverser in neutral."), qsTr("Stop before you change direction.")];
        if (root.values.cutout > 0)
            return cutouts[root.values.cutout];
        if (root.values.distance > 5)
            return "";
        if (root.values.reverser === 0)
            return qsTr("To start: put the reverser in forward.");
        if (root.values.brake > 0)
            return qsTr("Next: release the brake.");
        if (root.values.power === 0)
            return qsTr("Next: open the power lever.");
        return root.speed < 1 ? qsTr("The brakes take some seconds to let go.") : "";
    }

    spacing: 10

    Lever {
        drive: root.drive
        action: "train.reverser"
        label: qsTr("Reverser")
        reading: [qsTr("Reverse"), qsTr("Neutral"), qsTr("Forward")][value + 1]
        value: root.values.reverser
        minimum: -1
        maximum: 1
        notches: 2
    }

    Lever {
        drive: root.drive
        action: "train.power"
        label: qsTr("Power")
        reading: value > 0 ? qsTr("%1 %").arg(Math.round(value * 100)) : qsTr("Off")
        value: root.values.power
        minimum: 0
        maximum: 1
        notches: 10
        colour: root.colours.go
    }

    Gauge {
        objectName: "speed"
        value: root.speed
        maximum: 8 * step
        step: root.limit > 140 ? 10 * Math.ceil(root.limit / 70) : 20
        mark: root.limit
        reading: Math.round(root.speed)
        readingColour: root.speed > root.limit + 0.5 ? root.colours.danger : root.colours.text
        unit: qsTr("km/h")
    }

    Gauge {
        objectName: "pressure"
        value: root.values.pipe_pressure / 1e5
        secondValue: root.values.cylinder_pressure / 1e5
        maximum: 6
        step: 1
        reading: root.barText(root.values.pipe_pressure)
        unit: qsTr("bar, pipe")
    }

    Lever {
        drive: root.drive
        action: "train.brake"
        label: qsTr("Brake")
        reading: value === 0 ? qsTr("Released") : value === maximum ? qsTr("Emergency") : qsTr("Step %1 of 7").arg(value)
        value: root.values.brake
        minimum: 0
        maximum: 8
        notches: 8
        colour: root.colours.danger
    }

    Column {
        width: 190
        topPadding: 8
        spacing: 5

        Readout {
            label: qsTr("Speed limit")
            reading: qsTr("%1 km/h").arg(Math.round(root.limit))
        }

        Readout {
            label: root.values.to_signal >= 0 ? qsTr("Next main signal") : qsTr("End of the line")
            reading: root.distanceText(root.values.to_signal >= 0 ? root.values.to_signal : root.values.to_end)
        }

        Readout {
            label: qsTr("Brake cylinder")
            reading: qsTr("%1 bar").arg(root.barText(root.values.cylinder_pressure))
            colour: root.colours.caution
        }

        Text {
            objectName: "advice"
            width: parent.width
            topPadding: 10
            text: root.advice()
            wrapMode: Text.WordWrap
            color: "#8fc3ff"
            font.pixelSize: 13
        }
    }
}

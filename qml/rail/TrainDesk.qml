import QtQuick
import Waywright.Play

Row {
    id: root

    required property Drive drive
    readonly property var values: drive.values
    readonly property real speed: Math.abs(values.speed) * 3.6
    readonly property DeskColours colours: DeskColours {}

    function distanceText(metres: real): string {
        return metres < 1000 ? qsTr("%1 m").arg(Math.round(metres)) : qsTr("%1 km").arg((metres / 1000).toLocaleString(Qt.locale(), "f", 1));
    }

    function barText(pascals: real): string {
        return (pascals / 1e5).toLocaleString(Qt.locale(), "f", 1);
    }

    function clockText(seconds: real): string {
        return Math.floor(seconds / 60) + ":" + String(Math.floor(seconds % 60)).padStart(2, "0");
    }

    function alarm(): string {
        if (root.values.supervision > 1)
            return root.values.supervision === 2 ? qsTr("The protection is braking.") : qsTr("Emergency brake, until the train stands.");
        if (root.values.vigilance_alarm)
            return qsTr("Vigilance! Press %1.").arg(root.drive.hints["train.vigilance"]);
        if (root.values.cutout === 6)
            return qsTr("The traction has failed.");
        return root.values.slipping ? qsTr("The wheels are slipping.") : "";
    }

    // What stands between the driver and moving, one step at a time.
    function advice(): string {
        if (root.values.mode === 1)
            return root.values.chore ? qsTr("%1: press %2.").arg(root.values.chore).arg(root.drive.hints["foot.use"])
                                     : qsTr("Walk and turn with %1.").arg(root.drive.hints["foot.walk"]);
        if (root.drive.exam || root.drive.replaying)
            return "";
        if (root.drive.automatic)
            return qsTr("Move a lever to take over.");
        const cutouts = ["", qsTr("No power while a brake is applied."), qsTr("No power with the reverser in neutral."),
                         qsTr("Stop before you change direction."), qsTr("No power while the doors are open."), ""];
        if (root.values.cutout > 0)
            return cutouts[root.values.cutout];
        if (root.values.task)
            return root.values.task;
        if (root.values.permit)
            return root.values.override ? qsTr("You may pass the signal at stop.") : qsTr("You have permission. Press Override.");
        if (root.speed < 1 && root.values.is_signal_stuck)
            return qsTr("The signal has failed. Call the dispatcher: press %1.").arg(root.drive.hints["train.call"]);
        if (root.speed < 1 && root.values.is_backing && root.values.reverser !== -1)
            return qsTr("Your way is behind you: reverse, or change ends.");
        if (root.values.distance > 5)
            return root.values.held_back ?? "";
        if (root.values.reverser === 0)
            return qsTr("To start: put the reverser in forward.");
        if (root.values.brake > 0)
            return qsTr("Next: release the brake.");
        if (root.values.power === 0)
            return qsTr("Next: open the power lever.");
        return root.speed < 1 ? qsTr("The brakes take some seconds to let go.") : "";
    }

    spacing: 6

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

    TrainDisplay {
        drive: root.drive
    }

    Lever {
        drive: root.drive
        action: "train.dynamic"
        label: qsTr("Dynamic")
        reading: value > 0 ? qsTr("%1 %").arg(Math.round(value * 100)) : qsTr("Off")
        value: root.values.dynamic
        minimum: 0
        maximum: 1
        notches: 10
        colour: root.colours.caution
    }

    Gauge {
        objectName: "pressure"
        value: root.values.pipe_pressure / 1e5
        secondValue: root.values.cylinder_pressure / 1e5
        maximum: 6
        step: 1
        reading: root.barText(root.values.pipe_pressure)
        unit: qsTr("bar, pipe")
        anchors.verticalCenter: parent.verticalCenter
        width: 124
        height: 124
    }

    Lever {
        drive: root.drive
        action: "train.brake"
        label: qsTr("Brake")
        reading: value === 0 ? qsTr("Released") : value === maximum ? qsTr("Emergency") : qsTr("Step %1").arg(value)
        value: root.values.brake
        minimum: 0
        maximum: 8
        notches: 8
        colour: root.colours.danger
    }

    Grid {
        columns: 2
        spacing: 4
        anchors.verticalCenter: parent.verticalCenter

        CabButton {
            drive: root.drive
            control: "vigilance"
            text: qsTr("Vigilance")
            active: root.values.vigilance_alarm > 0
        }

        CabButton {
            drive: root.drive
            control: "horn"
            text: qsTr("Horn")
            active: root.values.horn > 0
        }

        CabButton {
            drive: root.drive
            control: "doors"
            text: qsTr("Doors")
            active: root.values.doors > 0
            opacity: root.values.has_doors ? 1 : 0.4
        }

        CabButton {
            drive: root.drive
            control: "lights"
            text: qsTr("Lights")
            active: root.values.lights > 0
        }

        CabButton {
            drive: root.drive
            control: "call"
            text: qsTr("Dispatcher")
        }

        CabButton {
            drive: root.drive
            control: "override"
            text: qsTr("Override")
            active: root.values.override > 0
        }

        CabButton {
            drive: root.drive
            control: "change_ends"
            text: qsTr("Change ends")
        }

        CabButton {
            drive: root.drive
            control: "leave"
            map: root.values.mode === 1 ? "foot" : "train"
            text: root.values.mode === 1 ? qsTr("Get in") : qsTr("Get out")
            active: root.values.mode === 1
        }
    }

    Column {
        width: 170
        topPadding: 2
        spacing: 2

        Readout {
            label: qsTr("Speed limit")
            reading: qsTr("%1 km/h").arg(Math.round(root.values.speed_limit * 3.6))
        }

        Readout {
            objectName: "signal"
            visible: root.values.to_signal >= 0 && !root.drive.exam
            label: qsTr("Main signal")
            reading: root.distanceText(root.values.to_signal)
        }

        Readout {
            objectName: "aspect"
            visible: root.values.signal_shows !== "" && !root.drive.exam
            label: qsTr("In sight")
            reading: root.values.signal_shows ?? ""
        }

        Readout {
            objectName: "stop"
            visible: root.values.next_stop !== ""
            label: root.values.next_stop
            reading: root.values.to_stop >= 0 && !root.drive.exam ? root.distanceText(root.values.to_stop) : ""
        }

        Readout {
            visible: root.values.departure >= 0 || root.values.arrival >= 0
            label: root.values.departure >= 0 ? qsTr("Departs at") : qsTr("Due there at")
            reading: root.clockText(Math.max(root.values.departure, root.values.arrival))
        }

        Text {
            objectName: "advice"
            width: parent.width
            topPadding: 4
            text: root.alarm() || root.advice()
            textFormat: Text.PlainText
            wrapMode: Text.WordWrap
            color: root.alarm() ? root.colours.danger : "#8fc3ff"
            font.pixelSize: 13
        }
    }
}

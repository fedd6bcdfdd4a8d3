import QtQuick
import Waywright.Play

Row {
    id: root

    required property Drive drive
    readonly property var values: drive.values
    readonly property DeskColours colours: DeskColours {}

    function alarm(): string {
        if (root.values.weak_brakes)
            return qsTr("The brakes are weak.");
        return root.values.sliding ? qsTr("The tyres are sliding.") : "";
    }

    // What stands between the driver and moving.
    function advice(): string {
        const hints = root.drive.hints;
        if (root.drive.exam || root.drive.replaying)
            return "";
        if (root.drive.automatic && root.values.is_lost && root.values.speed < 0.1)
            return qsTr("The automatic driver needs a street. Drive back to one.");
        if (root.drive.automatic)
            return qsTr("Steer or brake to take over.");
        if (root.values.gear === 0)
            return qsTr("It is in neutral. Choose a gear with %1.").arg(hints["car.gear"]);
        if (root.values.is_manual && root.values.rpm > 5000 && root.values.gear > 0)
            return qsTr("Change up with %1.").arg(hints["car.gear"]);
        if (root.values.distance > 30)
            return "";
        const advice = root.values.has_route ? qsTr("Steer with %1, and follow the directions.") : qsTr("Steer with %1.");
        return advice.arg(hints["car.wheel"] || hints["car.steer"]);
    }

    spacing: 12

    Lever {
        drive: root.drive
        action: "car.gear"
        label: qsTr("Gear")
        reading: value < 1 ? [qsTr("Reverse"), qsTr("Neutral")][value + 1] : root.values.is_manual ? String(value) : qsTr("Drive")
        value: root.values.gear
        minimum: -1
        maximum: root.values.is_manual ? 6 : 1
        notches: maximum + 1
    }

    CarDisplay {
        drive: root.drive
    }

    Column {
        topPadding: 2
        spacing: 6

        Grid {
            id: buttons

            columns: 2
            spacing: 4

            CarButton {
                drive: root.drive
                control: "brake"
                text: qsTr("Brake")
                active: root.values.brake > 0
            }

            CarButton {
                drive: root.drive
                control: "throttle"
                text: qsTr("Accelerator")
                active: root.values.throttle > 0
            }

            CarButton {
                drive: root.drive
                control: "left"
                text: qsTr("Indicate left")
                active: root.values.indicator > 0
            }

            CarButton {
                drive: root.drive
                control: "right"
                text: qsTr("Indicate right")
                active: root.values.indicator < 0
            }

            CarButton {
                drive: root.drive
                control: "lights"
                text: qsTr("Lights")
                active: root.values.lights > 0
            }

            CarButton {
                drive: root.drive
                control: "horn"
                text: qsTr("Horn")
                active: root.values.horn > 0
            }
        }

        Text {
            objectName: "advice"
            width: buttons.width
            text: root.alarm() || root.advice()
            textFormat: Text.PlainText
            wrapMode: Text.WordWrap
            color: root.alarm() ? root.colours.danger : "#8fc3ff"
            font.pixelSize: 13
        }
    }
}

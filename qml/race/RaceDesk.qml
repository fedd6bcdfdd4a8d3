import QtQuick
import Waywright.Play

Row {
    id: root

    required property Drive drive
    readonly property var values: drive.values
    readonly property var hints: drive.hints
    readonly property bool shared: values.players.length > 1

    // The first player's keys, and then the second's.
    function keysFor(actions: var, between: string): string {
        const ofPlayer = suffix => actions.map(action => root.hints["craft." + action + suffix] ?? "").join(between);
        return ofPlayer("") + (root.shared ? "   |   " + ofPlayer("2") : "");
    }

    spacing: 16

    RaceDisplay {
        drive: root.drive
    }

    Column {
        width: root.shared ? 280 : 190
        topPadding: 2
        visible: !root.drive.replaying && root.values.players.length < 3

        Readout {
            label: qsTr("Thrust")
            reading: root.keysFor(["throttle"], "")
        }

        Readout {
            label: qsTr("Steer")
            reading: root.keysFor(["steer"], "")
        }

        Readout {
            label: qsTr("Strafe")
            reading: root.keysFor(["strafeLeft", "strafeRight"], " · ")
        }

        Readout {
            label: qsTr("Quick turn")
            reading: root.keysFor(["strafeLeft", "strafeRight"], " + ")
        }

        Readout {
            label: qsTr("Boost")
            reading: root.keysFor(["boost"], "")
        }

        Readout {
            label: qsTr("Nose down, up")
            reading: root.keysFor(["pitch"], "")
        }

        Readout {
            label: qsTr("Back to the track")
            reading: root.keysFor(["rescue"], "")
        }
    }
}

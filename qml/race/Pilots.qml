pragma ComponentBehavior: Bound

import QtQuick

// A panel for each of some players, from the `first` on.
Repeater {
    id: root

    required property var values
    required property int first

    PilotPanel {
        required property int index

        pilot: root.values.players[root.first + index]
        field: root.values.field.length
        laps: root.values.of_laps
        countdown: root.values.countdown
    }
}

pragma ComponentBehavior: Bound

import QtQuick
import Waywright.Play

// The next 4 km, with the train at the bottom: gradients in per mille on the left, and limits on the right.
Rectangle {
    id: root

    required property var values
    readonly property DeskColours colours: DeskColours {}
    readonly property real topSpeed: Math.max(values.speed_limit, ...values.limits.map(limit => limit.speed), 1)

    // What is near gets more room.
    function yOf(gap: real): real {
        return root.height * (1 - Math.log2(1 + Math.min(gap, 4000) / 250) / Math.log2(17));
    }

    function endOf(list: var, index: int): real {
        return index + 1 < list.length ? list[index + 1].gap : 4000;
    }

    implicitWidth: 176
    implicitHeight: 148
    color: colours.well
    clip: true

    Repeater {
        model: root.values.limits.length + 1

        Rectangle {
            required property int index
            readonly property var limit: root.values.limits[index - 1] ?? {"gap": 0, "speed": root.values.speed_limit}

            x: 66
            y: root.yOf(root.endOf(root.values.limits, index - 1))
            width: (root.width - x) * limit.speed / root.topSpeed
            height: root.yOf(limit.gap) - y
            color: "#21384f"
        }
    }

    Repeater {
        model: [250, 500, 1000, 2000, 4000]

        Rectangle {
            id: rule

            required property int modelData

            y: Math.round(root.yOf(modelData))
            width: root.width
            height: 1
            color: root.colours.line

            Text {
                x: 30 - width
                text: rule.modelData
                color: root.colours.quiet
                font.pixelSize: 9
            }
        }
    }

    Repeater {
        model: root.values.gradients.length

        Rectangle {
            id: slope

            required property int index
            readonly property var gradient: root.values.gradients[index] ?? {"gap": 0, "perMille": 0}

            x: 36
            y: root.yOf(root.endOf(root.values.gradients, index))
            width: 26
            height: root.yOf(gradient.gap) - y - 1
            color: gradient.perMille >= 0 ? "#b9bec6" : "#4a515b"

            Text {
                anchors.centerIn: parent
                visible: slope.height > 10
                text: (slope.gradient.perMille > 0 ? "+" : "") + slope.gradient.perMille
                color: slope.gradient.perMille >= 0 ? "black" : root.colours.text
                font.pixelSize: 10
            }
        }
    }

    Repeater {
        model: root.values.limits.length

        Text {
            required property int index
            readonly property var limit: root.values.limits[index] ?? {"gap": 0, "speed": 0, "isTemporary": false}
            readonly property real before: root.values.limits[index - 1]?.speed ?? root.values.speed_limit

            x: index % 2 === 0 ? 72 : 122
            y: Math.max(Math.min(root.yOf(limit.gap) - height / 2, root.height - height), 0)
            visible: limit.speed !== before
            text: (limit.speed < before ? "▼ " : "▲ ") + Math.round(limit.speed * 3.6)
            color: limit.isTemporary ? "#ff9838" : limit.speed < before ? root.colours.caution : root.colours.text
            font.pixelSize: 12
            font.weight: Font.DemiBold
        }
    }
}

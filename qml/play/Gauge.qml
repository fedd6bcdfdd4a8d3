pragma ComponentBehavior: Bound

import QtQuick

// A dial with a needle, and optionally a mark on its rim and a second needle.
Rectangle {
    id: root

    required property real value
    required property real maximum
    required property real step
    required property string reading
    required property string unit
    property real mark: -1
    property color needleColour: colours.text
    property real secondValue: -1
    property color readingColour: colours.text
    readonly property DeskColours colours: DeskColours {}

    function angleOf(amount: real): real {
        return -130 + 260 * Math.min(Math.max(amount / root.maximum, 0), 1.02);
    }

    implicitWidth: 148
    implicitHeight: 148
    radius: width / 2
    color: colours.well
    border.color: colours.line
    Accessible.role: Accessible.Indicator
    Accessible.name: reading + " " + unit

    Repeater {
        model: Math.round(2 * root.maximum / root.step) + 1

        Item {
            id: tick

            required property int index
            readonly property bool major: index % 2 === 0

            anchors.fill: parent
            rotation: root.angleOf(index * root.step / 2)

            Rectangle {
                x: (tick.width - width) / 2
                y: 5
                width: tick.major ? 2 : 1
                height: tick.major ? 8 : 5
                color: root.colours.quiet
                antialiasing: true
            }

            Text {
                x: (tick.width - width) / 2
                y: 17
                visible: tick.major
                rotation: -tick.rotation
                text: tick.index * root.step / 2
                color: root.colours.quiet
                font.pixelSize: 10
            }
        }
    }

    Needle {
        visible: root.mark >= 0
        rotation: root.angleOf(root.mark)
        inset: 1
        length: 14
        thickness: 5
        colour: root.colours.danger
    }

    Needle {
        visible: root.secondValue >= 0
        rotation: root.angleOf(root.secondValue)
        colour: root.colours.caution
    }

    Needle {
        rotation: root.angleOf(root.value)
        colour: root.needleColour
    }

    Rectangle {
        anchors.centerIn: parent
        width: 12
        height: 12
        radius: 6
        color: root.colours.quiet
    }

    Text {
        x: (root.width - width) / 2
        y: root.height - 50
        text: root.reading
        color: root.readingColour
        font.pixelSize: 21
        font.weight: Font.DemiBold
    }

    Text {
        x: (root.width - width) / 2
        y: root.height - 25
        text: root.unit
        color: root.colours.quiet
        font.pixelSize: 11
    }
}

pragma ComponentBehavior: Bound

import QtQuick
import Waywright.Play

// Shows where an action's lever stands, and moves it when it is dragged or the wheel is turned over it.
Item {
    id: root

    required property Drive drive
    required property string action
    required property string label
    required property string reading
    required property real value
    required property real minimum
    required property real maximum
    required property int notches
    property color colour: colours.quiet
    readonly property DeskColours colours: DeskColours {}

    implicitWidth: 68
    implicitHeight: 150
    objectName: action
    Accessible.role: Accessible.Slider
    Accessible.name: label

    Text {
        x: (root.width - width) / 2
        text: root.label
        color: root.colours.quiet
        font.pixelSize: 11
    }

    Rectangle {
        id: slot

        x: (root.width - width) / 2
        y: 26
        width: 8
        height: 82
        radius: 4
        color: root.colours.well
        border.color: root.colours.line

        Repeater {
            model: root.notches + 1

            Rectangle {
                required property int index

                x: 14
                y: Math.round(index * slot.height / root.notches)
                width: 7
                height: 1
                color: root.colours.quiet
            }
        }

        Rectangle {
            x: (slot.width - width) / 2
            y: slot.height * (root.maximum - root.value) / (root.maximum - root.minimum) - height / 2
            width: 46
            height: 15
            radius: 5
            color: area.containsMouse ? Qt.lighter(root.colour, 1.15) : root.colour
        }

        // Where the lever on the desk is, until it takes over.
        Rectangle {
            readonly property real position: root.drive.strays[root.action] ?? root.value

            visible: position !== root.value
            x: (slot.width - width) / 2
            y: slot.height * (root.maximum - position) / (root.maximum - root.minimum) - height / 2
            width: 46
            height: 15
            radius: 5
            color: "transparent"
            border.color: root.colours.text
        }
    }

    Text {
        x: (root.width - width) / 2
        y: 119
        text: root.reading
        color: root.colours.text
        font.pixelSize: 12
        font.weight: Font.DemiBold
    }

    Text {
        x: -3
        y: 136
        width: root.width + 6
        horizontalAlignment: Text.AlignHCenter
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: 8
        elide: Text.ElideRight
        text: root.drive.hints[root.action]
        textFormat: Text.PlainText
        color: root.colours.quiet
        font.pixelSize: 11
    }

    MouseArea {
        id: area

        function follow(): void {
            root.drive.set(root.action, root.maximum - (area.y + area.mouseY - slot.y) / slot.height * (root.maximum - root.minimum));
        }

        y: slot.y - 10
        width: root.width
        height: slot.height + 20
        hoverEnabled: true
        cursorShape: Qt.SizeVerCursor
        onPressedChanged: if (pressed) follow()
        onMouseYChanged: if (pressed) follow()
        onWheel: wheel => root.drive.set(root.action, root.value + Math.sign(wheel.angleDelta.y) * (root.maximum - root.minimum) / root.notches)
    }
}

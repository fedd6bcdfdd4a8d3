pragma ComponentBehavior: Bound

import QtQuick
import Waywright.Play

// The sun with its planets and moons. A click on one makes it the destination.
Rectangle {
    id: root

    required property Drive drive
    readonly property var values: drive.values
    readonly property var orbits: values.orbits
    readonly property real reach: width / 2 - 8
    readonly property DeskColours colours: DeskColours {}

    width: 148
    height: 148
    radius: 6
    color: colours.well

    Rectangle {
        anchors.centerIn: parent
        width: 8
        height: 8
        radius: 4
        color: root.colours.caution
    }

    Repeater {
        model: root.orbits.length

        Rectangle {
            required property int index

            x: root.width / 2 - radius
            y: x
            width: 2 * radius
            height: width
            radius: root.orbits[index].ring * root.reach
            color: "transparent"
            border.color: root.colours.line
        }
    }

    Repeater {
        model: root.orbits.length

        Rectangle {
            id: dot

            required property int index
            readonly property var body: root.orbits[index]

            objectName: "body" + index
            x: root.width / 2 + body.at.x * root.reach - radius
            y: root.height / 2 + body.at.y * root.reach - radius
            width: body.size
            height: width
            radius: width / 2
            color: body.colour

            Rectangle {
                anchors.centerIn: parent
                width: dot.width + 8
                height: width
                radius: dot.index === root.values.target ? 0 : width / 2
                visible: (dot.index === root.values.body && !root.values.away) || dot.index === root.values.target
                color: "transparent"
                border.color: dot.index === root.values.target ? root.colours.caution : root.colours.text
            }

            MouseArea {
                anchors.fill: parent
                anchors.margins: -2
                onClicked: root.drive.command("choose", dot.index)
            }
        }
    }
}

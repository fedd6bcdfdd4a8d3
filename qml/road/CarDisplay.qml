import QtQuick
import Waywright.Play

// The dashboard: the engine's turns, the lamps and the gear, the speed, and navigation.
Row {
    id: root

    required property Drive drive
    readonly property var values: drive.values
    readonly property real speed: Math.abs(values.speed) * 3.6
    readonly property int limit: Math.round(values.speed_limit * 3.6)
    readonly property DeskColours colours: DeskColours {}

    function gearText(): string {
        if (root.values.engaged_gear < 1)
            return root.values.engaged_gear < 0 ? qsTr("R", "reverse gear") : qsTr("N", "neutral gear");
        return root.values.is_manual ? String(root.values.engaged_gear) : qsTr("D%1", "a gear in drive").arg(root.values.engaged_gear);
    }

    spacing: 8

    Gauge {
        objectName: "turns"
        anchors.verticalCenter: parent.verticalCenter
        width: 124
        height: 124
        value: root.values.rpm / 1000
        maximum: 7
        step: 1
        mark: 6.4
        reading: root.gearText()
        unit: qsTr("gear")
    }

    Column {
        anchors.verticalCenter: parent.verticalCenter
        spacing: 12

        Row {
            spacing: 14

            Arrow {
                objectName: "leftLamp"
                width: 26
                height: 26
                sign: "lamp"
                colour: root.values.flash && root.values.indicator > 0 ? root.colours.go : root.colours.line
            }

            Arrow {
                objectName: "rightLamp"
                width: 26
                height: 26
                sign: "lamp"
                mirrored: true
                colour: root.values.flash && root.values.indicator < 0 ? root.colours.go : root.colours.line
            }
        }

        // In an exam, the limit has to be read from the signs.
        Rectangle {
            anchors.horizontalCenter: parent.horizontalCenter
            width: 52
            height: 52
            radius: 26
            opacity: root.drive.exam ? 0 : 1
            color: "white"
            border.color: "#d6281e"
            border.width: 6
            Accessible.role: Accessible.Indicator
            Accessible.name: qsTr("Speed limit")

            Text {
                anchors.centerIn: parent
                text: root.limit
                font.pixelSize: root.limit < 100 ? 22 : 17
                font.weight: Font.Bold
            }
        }
    }

    Gauge {
        objectName: "speed"
        value: root.speed
        maximum: 160
        step: 20
        reading: Math.round(root.speed)
        readingColour: root.speed > root.limit + 0.5 && !root.drive.exam ? "#ff9838" : root.colours.text
        unit: qsTr("km/h")
    }

    Navigation {
        drive: root.drive
    }
}

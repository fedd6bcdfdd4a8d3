import QtQuick
import Waywright.Play

// What every seat has, and beside it the instruments of the seat's role.
Rectangle {
    id: root

    required property Drive drive
    readonly property var hints: drive.hints
    readonly property DeskColours colours: DeskColours {}

    color: colours.panel
    Component.onCompleted: instruments.setSource(drive.instruments, {"drive": drive})

    Column {
        id: common

        x: 14
        anchors.verticalCenter: parent.verticalCenter
        spacing: 4

        Text {
            text: root.drive.paused ? qsTr("%1  Paused").arg(root.drive.clock) : root.drive.clock
            color: root.drive.paused ? root.colours.caution : root.colours.text
            font.pixelSize: 20
        }

        DeskButton {
            objectName: "pause"
            visible: !root.drive.replaying
            text: root.drive.exam || root.drive.shared ? qsTr("Menu") : root.drive.paused ? qsTr("Resume") : qsTr("Pause")
            keys: root.hints["drive.pause"]
            active: root.drive.paused
            onClicked: root.drive.trigger("drive.pause")
        }

        DeskButton {
            objectName: "camera"
            visible: root.drive.hasCameras && !root.drive.replaying
            text: root.drive.attendant ? qsTr("From above") : qsTr("Outside view")
            keys: root.hints["camera.switch"]
            active: root.drive.outside
            onClicked: root.drive.trigger("camera.switch")
        }

        DeskButton {
            objectName: "faster"
            visible: !root.drive.exam && !root.drive.shared && !root.drive.replaying && root.drive.attendant
            text: qsTr("Faster")
            onClicked: root.drive.cyclePace()
        }

        DeskButton {
            objectName: "automatic"
            visible: !root.drive.exam && !root.drive.shared && !root.drive.replaying && !root.drive.attendant
            text: qsTr("Automatic driver")
            keys: root.hints["drive.automatic"]
            active: root.drive.automatic
            onClicked: root.drive.trigger("drive.automatic")
        }

        Row {
            spacing: 4

            DeskButton {
                objectName: "focus"
                width: 80
                text: qsTr("Enlarge")
                keys: root.hints["display.focus"]
                onClicked: root.drive.trigger("display.focus")
            }

            DeskButton {
                objectName: "window"
                width: 80
                text: qsTr("Window")
                keys: root.hints["display.window"]
                onClicked: root.drive.trigger("display.window")
            }
        }
    }

    // A console's instruments take all the room that there is.
    Binding {
        when: root.drive.attendant !== null
        target: instruments
        property: "width"
        value: instruments.room
    }

    Loader {
        id: instruments

        readonly property real start: common.x + common.width + 14
        readonly property real room: root.width - start - 8

        x: Math.max(start, Math.min((root.width - width) / 2, start + room - width))
        anchors.verticalCenter: parent.verticalCenter
        transformOrigin: Item.Left
        scale: Math.min(1, room / Math.max(width, 1))
    }
}

pragma ComponentBehavior: Bound

import QtQuick
import Waywright.Play

// A replay's timeline with its events marked, and its buttons.
Rectangle {
    id: root

    required property Timeline timeline
    readonly property Drive drive: timeline.drive
    readonly property var hints: drive.hints
    readonly property DeskColours colours: DeskColours {}
    readonly property var marks: timeline.marks
    // The mark that the pointer is at, if any.
    readonly property var pointed: area.containsMouse ? markNear(area.mouseX) : null

    function markNear(pixel: real): var {
        let best = null;
        for (const mark of marks) {
            const gap = Math.abs(mark.position * track.width - pixel);
            if (gap < 5 && (!best || mark.kind !== "event" || best.kind === "event"))
                best = mark;
        }
        return best;
    }

    color: colours.well

    Text {
        objectName: "caption"
        x: 14
        y: 6
        width: parent.width - clock.width - 44
        text: root.pointed ? root.pointed.text : root.timeline.caption
        textFormat: Text.PlainText
        elide: Text.ElideRight
        color: root.colours.text
        font.pixelSize: 14
    }

    Text {
        id: clock

        x: parent.width - width - 14
        y: 6
        text: qsTr("%1 of %2").arg(root.drive.clock).arg(root.timeline.length)
        color: root.colours.text
        font.pixelSize: 14
    }

    Item {
        id: track

        objectName: "track"
        x: 20
        y: 26
        width: parent.width - 40
        height: 30

        Rectangle {
            y: 17
            width: parent.width
            height: 6
            radius: 3
            color: root.colours.line

            Rectangle {
                width: parent.width * root.timeline.position
                height: 6
                radius: 3
                color: root.colours.accent
            }
        }

        // Their shapes differ as well as their colours.
        Repeater {
            model: root.marks
            delegate: Rectangle {
                required property var modelData

                x: modelData.position * track.width - width / 2
                y: modelData.kind === "comment" ? 24 : 3
                z: modelData.kind === "event" ? 0 : 1
                width: modelData.kind === "event" ? 2 : 10
                height: modelData.kind === "event" ? 12 : 10
                radius: modelData.kind === "comment" ? 5 : 0
                rotation: modelData.kind === "fault" ? 45 : 0
                color: modelData.kind === "fault" ? root.colours.danger : modelData.kind === "comment" ? root.colours.caution : root.colours.quiet
            }
        }

        Rectangle {
            x: track.width * root.timeline.position - 7
            y: 13
            width: 14
            height: 14
            radius: 7
            color: root.colours.text
        }

        MouseArea {
            id: area

            anchors.fill: parent
            hoverEnabled: true
            onPressed: root.timeline.scrub(root.markNear(mouseX)?.position ?? mouseX / width)
            onPositionChanged: {
                if (pressed)
                    root.timeline.scrub(mouseX / width);
            }
        }
    }

    Row {
        id: buttons

        x: 14
        y: 60
        spacing: 4
        transformOrigin: Item.Left
        scale: Math.min(1, (root.width - 28) / Math.max(width, 1))

        Repeater {
            model: [["replay.play", 96], ["replay.previous", 124], ["replay.next", 120], ["replay.faster", 76], ["camera.switch", 190],
                    ["replay.takeOver", 164], ["replay.comment", 108], ["replay.report", 80], ["replay.trace", 120]]
            delegate: DeskButton {
                required property var modelData
                readonly property string action: modelData[0]

                objectName: action
                visible: action === "replay.takeOver" ? !root.timeline.exam : action !== "replay.comment" || root.timeline.commenting
                width: modelData[1]
                keys: root.hints[action]
                text: ({"replay.play": root.drive.paused ? qsTr("Play") : qsTr("Pause"), "replay.previous": qsTr("Previous event"),
                        "replay.next": qsTr("Next event"), "replay.faster": qsTr("Speed"),
                        "camera.switch": qsTr("Camera: %1").arg(root.timeline.camera), "replay.takeOver": qsTr("Take over from here"),
                        "replay.comment": qsTr("Comment…"), "replay.report": qsTr("Report"), "replay.trace": qsTr("Trace as CSV…")})[action]
                onClicked: root.drive.trigger(action)
            }
        }
    }
}

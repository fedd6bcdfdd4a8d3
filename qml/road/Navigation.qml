import QtQuick
import Waywright.Play

// What to do next, and in which street the car is.
Rectangle {
    id: root

    required property Drive drive
    readonly property var values: drive.values
    readonly property var next: values.instructions[0]
    readonly property var afterwards: values.instructions[1]
    readonly property DeskColours colours: DeskColours {}

    function distanceText(metres: real): string {
        const step = metres < 100 ? 5 : 10;
        return metres < 995 ? qsTr("%1 m").arg(step * Math.round(metres / step)) : qsTr("%1 km").arg((metres / 1000).toLocaleString(Qt.locale(), "f", 1));
    }

    implicitWidth: 264
    implicitHeight: 148
    radius: 8
    color: colours.well
    border.color: colours.line
    Accessible.role: Accessible.Indicator
    Accessible.name: instruction.text

    Rectangle {
        x: 10
        y: 10
        width: 72
        height: 72
        radius: 6
        color: root.colours.accent
        visible: root.next !== undefined

        Arrow {
            anchors.fill: parent
            anchors.margins: 7
            sign: root.next?.sign ?? "straight"
            mirrored: root.values.keeps_left && (sign === "roundabout" || sign === "turn-round")
        }
    }

    Column {
        x: root.next ? 92 : 12
        y: 7
        width: root.width - x - 8

        Text {
            visible: root.next !== undefined
            text: root.next?.gap >= 2.5 ? root.distanceText(root.next.gap) : qsTr("Now")
            color: root.colours.text
            font.pixelSize: 22
            font.weight: Font.DemiBold
        }

        Text {
            id: instruction

            objectName: "instruction"
            width: parent.width
            text: root.next?.text ?? (root.values.has_arrived ? qsTr("You have arrived.") : !root.values.has_route ? qsTr("No route is set.") : root.values.is_lost ? qsTr("Get back to your lane.") : qsTr("No street leads from here to the destination."))
            textFormat: Text.PlainText
            wrapMode: Text.WordWrap
            maximumLineCount: 3
            elide: Text.ElideRight
            color: root.colours.text
            font.pixelSize: 14
        }
    }

    Column {
        x: 10
        y: root.height - height - 6
        width: root.width - 20
        spacing: 3

        Text {
            width: parent.width
            visible: root.afterwards !== undefined
            text: qsTr("Then: %1").arg(root.afterwards?.text)
            textFormat: Text.PlainText
            elide: Text.ElideRight
            color: root.colours.quiet
            font.pixelSize: 12
        }

        Rectangle {
            width: parent.width
            height: 1
            color: root.colours.line
        }

        Readout {
            objectName: "street"
            label: root.values.street
            reading: root.next ? qsTr("%1 to go").arg(root.distanceText(root.values.to_go)) : ""
        }
    }
}

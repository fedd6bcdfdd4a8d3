import QtQuick

// Fills its dial, and points up until it is rotated.
Item {
    id: root

    required property color colour
    property real inset: 12
    property real length: height / 2 - inset
    property real thickness: 3

    anchors.fill: parent

    Rectangle {
        x: (root.width - width) / 2
        y: root.inset
        width: root.thickness
        height: root.length
        radius: 1.5
        color: root.colour
        antialiasing: true
    }
}

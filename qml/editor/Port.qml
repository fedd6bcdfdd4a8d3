import QtQuick

Rectangle {
    required property CanvasColours colours
    required property bool connected

    width: 12
    height: 12
    radius: 6
    color: connected ? colours.wire : colours.canvas
    border.color: colours.wire
    border.width: 2
}

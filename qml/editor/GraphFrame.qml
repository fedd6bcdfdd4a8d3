import QtQuick

Rectangle {
    id: root

    required property rect box
    required property string title
    required property string note
    required property bool isFrame
    required property bool selected
    required property CanvasColours colours

    x: box.x
    y: box.y
    width: box.width
    height: box.height
    visible: isFrame
    radius: 8
    color: "#227f9fc9"
    border.color: selected ? colours.selected : colours.edge
    border.width: selected ? 2 : 1

    Text {
        x: 12
        y: 6
        width: root.width - 24
        text: root.title
        textFormat: Text.PlainText
        elide: Text.ElideRight
        color: root.colours.text
        font.pixelSize: 14
        font.weight: Font.DemiBold
    }

    Text {
        x: 12
        y: 25
        width: root.width - 24
        height: root.height - 30
        text: root.note
        textFormat: Text.PlainText
        wrapMode: Text.Wrap
        elide: Text.ElideRight
        color: root.colours.quiet
        font.pixelSize: 12
    }

    // The grip that resizes it.
    Rectangle {
        x: root.width - 14
        y: root.height - 14
        width: 9
        height: 9
        radius: 2
        color: root.colours.edge
    }
}

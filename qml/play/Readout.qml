import QtQuick

// One line of a table: a label, and a value at the right.
Item {
    id: root

    required property string label
    required property string reading
    property color colour: colours.text
    property color labelColour: colours.quiet
    readonly property DeskColours colours: DeskColours {}

    width: parent.width
    implicitHeight: 18

    Text {
        width: value.x - 6
        text: root.label
        textFormat: Text.PlainText
        elide: Text.ElideRight
        color: root.labelColour
        font.pixelSize: 12
    }

    Text {
        id: value

        x: root.width - width
        text: root.reading
        color: root.colour
        font.pixelSize: 12
        font.weight: Font.DemiBold
    }
}

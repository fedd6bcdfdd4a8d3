import QtQuick

Rectangle {
    id: root

    required property string text
    property string keys
    property bool active: false
    readonly property DeskColours colours: DeskColours {}

    readonly property bool held: area.pressed
    // A long binding goes on a line of its own.
    readonly property bool crowded: label.implicitWidth + keysSize.advanceWidth + 18 > width

    signal clicked

    implicitWidth: 164
    implicitHeight: 26
    radius: 5
    color: active ? colours.accent : area.containsMouse ? colours.line : colours.well
    border.color: colours.line
    Accessible.role: Accessible.Button
    Accessible.name: text

    Text {
        id: label

        x: 8
        y: root.crowded ? 1 : (root.height - height) / 2
        width: Math.min(implicitWidth, root.width - 12)
        text: root.text
        textFormat: Text.PlainText
        elide: Text.ElideRight
        color: root.colours.text
        font.pixelSize: 12
    }

    Text {
        x: root.width - width - 7
        y: root.crowded ? root.height - height : (root.height - height) / 2
        width: Math.min(implicitWidth, root.width - 12)
        text: root.keys
        textFormat: Text.PlainText
        elide: Text.ElideRight
        color: root.active ? root.colours.text : root.colours.quiet
        font.pixelSize: root.crowded ? 9 : 11
    }

    TextMetrics {
        id: keysSize

        text: root.keys
        font.pixelSize: 11
    }

    MouseArea {
        id: area

        anchors.fill: parent
        hoverEnabled: true
        onClicked: root.clicked()
    }
}

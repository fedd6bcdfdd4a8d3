import QtQuick
import Waywright.Play

Item {
    id: root

    required property string label
    required property string reading
    required property real share
    readonly property DeskColours colours: DeskColours {}

    signal moved(real share)

    implicitWidth: 180
    implicitHeight: 34
    Accessible.role: Accessible.Slider
    Accessible.name: label

    Text {
        width: root.width - figure.width - 6
        text: root.label
        textFormat: Text.PlainText
        elide: Text.ElideRight
        color: root.colours.quiet
        font.pixelSize: 12
    }

    Text {
        id: figure

        anchors.right: parent.right
        text: root.reading
        textFormat: Text.PlainText
        color: root.colours.text
        font.pixelSize: 12
    }

    Rectangle {
        id: groove

        x: 7
        y: 22
        width: root.width - 14
        height: 4
        radius: 2
        color: root.colours.line

        Rectangle {
            width: root.share * groove.width
            height: groove.height
            radius: 2
            color: root.colours.accent
        }

        Rectangle {
            x: root.share * groove.width - 7
            y: -5
            width: 14
            height: 14
            radius: 7
            color: root.colours.text
        }
    }

    MouseArea {
        anchors.fill: parent
        preventStealing: true
        onPressed: mouse => root.moved((mouse.x - groove.x) / groove.width)
        onPositionChanged: mouse => root.moved((mouse.x - groove.x) / groove.width)
    }
}

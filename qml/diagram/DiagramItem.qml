import QtQuick
import QtQuick.Shapes
import Waywright.Editor

// A stock is a strong box, a flow a pill on its pipe, and the rest are quieter.
Rectangle {
    id: root

    required property CanvasColours colours
    required property bool live
    required property rect box
    required property string title
    required property string form
    required property string reading
    required property string spark
    required property bool selected
    required property bool faulty
    readonly property bool isStock: form === "stock"
    readonly property color own: isStock || form === "flow" || form === "source" ? colours.pipe : form === "slider" ? colours.wire : colours.edge

    x: box.x
    y: box.y
    width: box.width
    height: box.height
    radius: isStock ? 2 : form === "flow" || form === "source" ? height / 2 : 8
    color: form === "flow" || isStock ? Qt.tint(colours.node, Qt.alpha(colours.pipe, isStock ? 0.22 : 0.1)) : colours.node
    border.color: selected ? colours.selected : faulty ? colours.faulty : own
    border.width: isStock || form === "module" || selected || faulty ? 2.5 : 1.3

    Shape {
        opacity: 0.55

        ShapePath {
            fillColor: "transparent"
            strokeColor: root.colours.wire
            strokeWidth: 1.5

            PathSvg {
                path: root.spark
            }
        }
    }

    Text {
        x: 8
        y: 4
        width: root.width - 16
        horizontalAlignment: Text.AlignHCenter
        text: root.faulty ? "⚠ " + root.title : root.title
        textFormat: Text.PlainText
        elide: Text.ElideRight
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: 10
        color: root.faulty ? root.colours.faulty : root.colours.text
        font.pixelSize: 13
        font.weight: root.isStock ? Font.DemiBold : Font.Normal
    }

    Text {
        x: 10
        y: root.isStock ? 28 : 21
        width: root.width - 20
        horizontalAlignment: Text.AlignHCenter
        text: root.reading
        textFormat: Text.PlainText
        elide: Text.ElideRight
        style: Text.Outline
        styleColor: root.spark === "" ? "transparent" : root.color
        color: root.live ? root.colours.text : root.colours.quiet
        font.pixelSize: root.live && root.isStock ? 15 : root.live ? 13 : 11
    }

    Rectangle {
        x: root.width / 2 - 5
        y: root.height - 5
        width: 10
        height: 10
        radius: 5
        visible: !root.live && root.form !== "module"
        color: root.colours.quiet
    }
}

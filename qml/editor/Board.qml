import QtQuick
import Waywright.Editor

// The ground of a node canvas. What is put in it pans and zooms. It takes no input: the widget that holds it does.
Rectangle {
    id: root

    required property CanvasModel canvas
    default property alias content: sheet.data
    readonly property CanvasColours colours: CanvasColours {
        dark: root.canvas.dark
    }

    color: colours.canvas

    children: Item {
        id: sheet

        x: root.canvas.origin.x
        y: root.canvas.origin.y
        scale: root.canvas.zoom
        transformOrigin: Item.TopLeft

        Rectangle {
            x: root.canvas.band.x
            y: root.canvas.band.y
            z: 1
            width: root.canvas.band.width
            height: root.canvas.band.height
            color: "#308fc9ff"
            border.color: "#5aaeff"
        }
    }
}

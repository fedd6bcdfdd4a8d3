pragma ComponentBehavior: Bound

import QtQuick

Rectangle {
    id: root

    required property rect box
    required property string title
    required property var rows
    required property bool hasOutput
    required property bool isFrame
    required property url picture
    required property bool previewed
    required property bool selected
    // Whether it reaches the output. One that does not is faded.
    required property bool used
    required property CanvasColours colours
    required property real titleHeight
    required property real rowHeight

    x: box.x
    y: box.y
    width: box.width
    height: box.height
    visible: !isFrame
    radius: 6
    color: colours.node
    border.color: colours.edge

    Rectangle {
        width: root.width
        height: root.titleHeight - 2
        radius: root.radius
        opacity: root.used ? 1 : 0.55
        color: !root.hasOutput ? root.colours.output : root.rows.length > 0 && root.rows[0].isInput ? root.colours.operation : root.colours.source
    }

    Image {
        x: 1
        y: 19
        width: root.width - 2
        height: root.titleHeight - 20
        source: root.picture
        fillMode: Image.PreserveAspectCrop
        opacity: root.used ? 1 : 0.55
    }

    Text {
        x: 10
        width: root.width - 20
        height: root.hasOutput ? 19 : root.titleHeight - 2
        verticalAlignment: Text.AlignVCenter
        text: root.previewed ? qsTr("%1 (preview)").arg(root.title) : root.used ? root.title : qsTr("%1 (unused)").arg(root.title)
        textFormat: Text.PlainText
        elide: Text.ElideMiddle
        color: root.used ? "white" : root.colours.text
        font.pixelSize: 13
        font.weight: Font.DemiBold
    }

    Rectangle {
        anchors.fill: parent
        anchors.margins: -1
        visible: root.selected
        radius: root.radius + 1
        color: "transparent"
        border.color: root.colours.selected
        border.width: 2
    }

    Port {
        x: root.width - width / 2
        y: (root.titleHeight - height) / 2
        visible: root.hasOutput
        colours: root.colours
        connected: true
    }

    Repeater {
        model: root.rows.length

        Item {
            id: row

            required property int index
            readonly property var content: root.rows[index] ?? {"label": "", "reading": "", "isInput": false, "isConnected": false}

            y: root.titleHeight + index * root.rowHeight
            width: root.width
            height: root.rowHeight

            Rectangle {
                x: 6
                y: 1
                width: row.width - 12
                height: row.height - 2
                visible: !row.content.isInput
                radius: 3
                color: root.colours.well
            }

            Port {
                x: -width / 2
                y: (row.height - height) / 2
                visible: row.content.isInput
                colours: root.colours
                connected: row.content.isConnected
            }

            Text {
                x: 12
                y: (row.height - height) / 2
                width: reading.x - x - 4
                text: row.content.label
                elide: Text.ElideRight
                color: root.colours.quiet
                font.pixelSize: 12
            }

            Text {
                id: reading

                x: row.width - width - 12
                y: (row.height - height) / 2
                text: row.content.reading
                color: root.colours.text
                font.pixelSize: 12
            }
        }
    }
}

import QtQuick
import Waywright.Play

// Something on a menu's page that can be chosen: a button, a row with a detail at its end, or a card with a picture.
Rectangle {
    id: root

    required property var modelData
    required property Menu menu
    property int marked: -1
    property bool isCard: false
    property bool isCentred: false
    readonly property int number: modelData.number
    readonly property bool isMarked: marked === number
    readonly property DeskColours colours: DeskColours {}

    objectName: modelData.label
    implicitWidth: label.implicitWidth + 32
    implicitHeight: isCard ? picture.height + 124 : 42
    radius: 7
    color: isMarked && !isCard ? colours.accent : area.containsMouse ? colours.line : "#262b31"
    border.color: isMarked ? "#8fc3ff" : colours.line
    border.width: isMarked ? (isCard ? 3 : 2) : 1
    Accessible.role: Accessible.Button
    Accessible.name: modelData.label
    Accessible.description: modelData.detail

    Rectangle {
        id: picture

        visible: root.isCard
        x: 8
        y: 8
        width: root.width - 16
        height: Math.round(width * 9 / 16)
        gradient: Gradient {
            GradientStop { position: 0; color: "#35618f" }
            GradientStop { position: 1; color: "#3d5c3a" }
        }

        Image {
            anchors.fill: parent
            source: root.modelData.picture
            sourceSize.width: 640
            fillMode: Image.PreserveAspectCrop
        }
    }

    Text {
        id: label

        x: root.isCentred ? (root.width - width) / 2 : 14
        y: root.isCard ? picture.height + 16 : (root.height - height) / 2
        width: Math.min(implicitWidth, root.width - (root.isCentred ? 0 : 28))
        text: root.modelData.label
        textFormat: Text.PlainText
        elide: Text.ElideRight
        color: root.colours.text
        font.pixelSize: root.isCard ? 18 : 16
        font.weight: root.isCard ? Font.DemiBold : Font.Normal
    }

    Text {
        x: root.isCard ? 14 : label.x + label.width + 16
        y: root.isCard ? label.y + label.height + 4 : (root.height - height) / 2
        width: root.width - x - 14
        text: root.modelData.detail
        textFormat: Text.PlainText
        horizontalAlignment: root.isCard ? Text.AlignLeft : Text.AlignRight
        wrapMode: root.isCard ? Text.Wrap : Text.NoWrap
        maximumLineCount: 4
        elide: root.isCard ? Text.ElideRight : Text.ElideMiddle
        color: root.isMarked ? root.colours.text : root.colours.quiet
        font.pixelSize: root.isCard ? 13 : 14
    }

    MouseArea {
        id: area

        anchors.fill: parent
        hoverEnabled: true
        onClicked: root.menu.choose(root.number)
    }
}

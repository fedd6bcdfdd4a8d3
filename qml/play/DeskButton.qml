import QtQuick

Rectangle {
    id: root

    required property string text
    property string keys
    property bool active: false
    readonly property DeskColours colours: DeskColours {}

    readonly property bool held: area.pressed

    signal clicked

    implicitWidth: 164
    implicitHeight: 26
    radius: 5
    color: active ? colours.accent : area.containsMouse ? colours.line : colours.well
    border.color: colours.line
    Accessible.role: Accessible.Button
    Accessible.name: text

    Text {
        x: 8
        width: hint.x - x - 2
        anchors.verticalCenter: parent.verticalCenter
        text: root.text
        elide: Text.ElideRight
        color: root.colours.text
        font.pixelSize: 12
    }

    Text {
        id: hint

        x: root.width - width - 7
        anchors.verticalCenter: parent.verticalCenter
        text: root.keys
        textFormat: Text.PlainText
        color: root.active ? root.colours.text : root.colours.quiet
        font.pixelSize: root.keys.length > 4 ? 9 : 11
    }

    MouseArea {
        id: area

        anchors.fill: parent
        hoverEnabled: true
        onClicked: root.clicked()
    }
}

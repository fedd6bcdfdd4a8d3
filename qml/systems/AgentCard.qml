pragma ComponentBehavior: Bound

import QtQuick
import Waywright.Play
import Waywright.Systems

// The agent that is followed: its attributes, and which of its rules are at work.
Rectangle {
    id: root

    required property Observatory observatory
    readonly property var rules: observatory.rules
    readonly property DeskColours colours: DeskColours {}

    radius: 6
    color: colours.well

    Text {
        id: title

        objectName: "followed"
        x: 8
        y: 5
        width: root.width - 100
        text: root.observatory.followed
        textFormat: Text.PlainText
        elide: Text.ElideRight
        color: root.colours.caution
        font.pixelSize: 13
    }

    DeskButton {
        objectName: "letGo"
        x: root.width - width - 4
        y: 3
        width: 84
        height: 21
        text: qsTr("See all")
        onClicked: root.observatory.letGo()
    }

    Text {
        id: numbers

        objectName: "attributes"
        x: 8
        y: 25
        width: root.width - 16
        text: root.observatory.attributes
        textFormat: Text.PlainText
        wrapMode: Text.Wrap
        maximumLineCount: 2
        elide: Text.ElideRight
        color: root.colours.text
        font.pixelSize: 11
    }

    ListView {
        id: list

        x: 8
        y: numbers.y + numbers.height + 3
        width: root.width - 16
        height: root.height - y - 3
        clip: true
        boundsBehavior: Flickable.StopAtBounds
        model: root.rules.length

        delegate: Text {
            required property int index
            readonly property var rule: root.rules[index] ?? {}

            width: list.width
            text: (rule.isFiring ? "▶ " : rule.hasFired ? "✓ " : "○ ") + rule.text
            textFormat: Text.PlainText
            elide: Text.ElideMiddle
            color: rule.isFiring ? root.colours.go : root.colours.quiet
            font.pixelSize: 11
        }
    }

    Rectangle {
        x: root.width - 5
        y: list.y + list.visibleArea.yPosition * list.height
        width: 3
        height: list.visibleArea.heightRatio * list.height
        visible: list.visibleArea.heightRatio < 1
        color: root.colours.quiet
    }
}

pragma ComponentBehavior: Bound

import QtQuick
import Waywright.Play
import Waywright.Systems

// What the author offers to players, the charts, and the agent that is followed.
Item {
    id: root

    required property Drive drive
    readonly property Observatory observatory: drive.attendant as Observatory
    readonly property var settings: observatory.settings
    readonly property DeskColours colours: DeskColours {}

    implicitHeight: 152

    Text {
        objectName: "modelTime"
        text: root.observatory.time
        textFormat: Text.PlainText
        color: root.colours.text
        font.pixelSize: 13
    }

    Flickable {
        id: offers

        y: 22
        width: Math.max(130, Math.min(contentWidth, root.width * 0.55))
        height: root.height - y
        contentWidth: controls.width
        clip: true
        boundsBehavior: Flickable.StopAtBounds

        Flow {
            id: controls

            height: offers.height
            flow: Flow.TopToBottom
            spacing: 6

            Repeater {
                model: root.observatory.sliders

                ModelSlider {
                    id: slider

                    required property var modelData
                    readonly property real span: modelData.most - modelData.least

                    objectName: modelData.id
                    label: modelData.label
                    reading: root.settings[modelData.id].text
                    share: span > 0 ? (root.settings[modelData.id].value - modelData.least) / span : 0
                    onMoved: to => root.observatory.slide(slider.modelData.id, slider.modelData.least + to * slider.span)
                }
            }

            Repeater {
                model: root.observatory.buttons

                DeskButton {
                    required property var modelData

                    objectName: modelData.id
                    width: 180
                    text: modelData.label
                    keys: !modelData.isTool ? "" : active ? qsTr("Click there") : qsTr("Tool")
                    active: held || root.observatory.tool === modelData.id
                    onClicked: root.observatory.press(modelData.id)
                }
            }

            Text {
                width: 180
                leftPadding: 8
                visible: root.observatory.hasBodies
                text: qsTr("Click an agent to follow it.")
                wrapMode: Text.Wrap
                color: root.colours.quiet
                font.pixelSize: 11
            }
        }
    }

    Charts {
        x: offers.width + 12
        width: (card.visible ? card.x - 6 : root.width) - x
        height: root.height
        visible: width > 150
        observatory: root.observatory
    }

    AgentCard {
        id: card

        x: root.width - width
        width: Math.min(380, root.width - offers.width - 12)
        height: root.height
        visible: root.observatory.followed !== ""
        observatory: root.observatory
    }
}

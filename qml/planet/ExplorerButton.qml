import QtQuick
import Waywright.Play

DeskButton {
    required property Drive drive
    required property string control

    objectName: control
    implicitWidth: 150
    keys: drive.hints["explorer." + control]
    onClicked: drive.trigger("explorer." + control)
}

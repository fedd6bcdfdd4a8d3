import QtQuick
import Waywright.Play

// Holds one of the train's buttons down for as long as it is pressed.
DeskButton {
    required property Drive drive
    required property string control

    objectName: control
    implicitWidth: 104
    keys: drive.keys("train." + control)
    onHeldChanged: drive.set("train." + control, held ? 1 : 0)
}

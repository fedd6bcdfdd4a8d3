import QtQuick
import Waywright.Play

// Holds one of the car's buttons or pedals down for as long as it is pressed.
DeskButton {
    required property Drive drive
    required property string control

    objectName: control
    implicitWidth: 112
    keys: drive.hints["car." + control]
    onHeldChanged: drive.set("car." + control, held ? 1 : 0)
}

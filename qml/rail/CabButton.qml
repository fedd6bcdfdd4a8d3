import QtQuick
import Waywright.Play

// Holds one of the train's buttons down for as long as it is pressed.
DeskButton {
    required property Drive drive
    required property string control
    property string map: "train"

    objectName: control
    implicitWidth: 104
    keys: drive.hints[map + "." + control]
    onHeldChanged: drive.set(map + "." + control, held ? 1 : 0)
}

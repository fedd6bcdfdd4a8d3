import QtQuick
import Waywright.Play

// The display of the seat's role, as large as it fits.
Rectangle {
    id: root

    required property Drive drive
    readonly property DeskColours colours: DeskColours {}

    color: colours.panel
    Component.onCompleted: display.setSource(drive.display, {"drive": drive})

    Loader {
        id: display

        anchors.centerIn: parent
        scale: 0.94 * Math.min(root.width / Math.max(width, 1), root.height / Math.max(height, 1))
    }
}

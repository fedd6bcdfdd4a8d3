import QtQuick
import Waywright.Play
import Waywright.Systems

Item {
    id: root

    required property Drive drive

    implicitWidth: 840
    implicitHeight: 330

    Charts {
        anchors.fill: parent
        observatory: root.drive.attendant as Observatory
    }
}

import QtQuick

// A desk is dark in both themes, as a cab's is.
QtObject {
    readonly property color panel: "#1b1e22"
    readonly property color well: "#101215"
    readonly property color line: "#3b4149"
    readonly property color text: "#e9ecef"
    readonly property color quiet: "#9aa2ad"
    readonly property color accent: "#2570c8"
    readonly property color go: "#3ecf8e"
    readonly property color caution: "#f2b632"
    readonly property color danger: "#f0564a"
}

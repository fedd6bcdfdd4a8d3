import QtQuick

QtObject {
    required property bool dark

    readonly property color canvas: dark ? "#1f2226" : "#fbfcfd"
    readonly property color node: dark ? "#33373e" : "#ffffff"
    readonly property color edge: dark ? "#4b515a" : "#b4bbc4"
    readonly property color well: dark ? "#24272c" : "#eceff2"
    readonly property color text: dark ? "#e3e6ea" : "#1e2329"
    readonly property color quiet: dark ? "#aab1bb" : "#545d68"
    readonly property color wire: dark ? "#7fb98c" : "#3d8150"
    readonly property color pipe: dark ? "#5a9fe0" : "#2f72b5"
    readonly property color faulty: dark ? "#ff7b72" : "#c4302b"
    readonly property color selected: "#ffa62b"
    readonly property color source: "#3b6e4b"
    readonly property color operation: "#3a5f8c"
    readonly property color output: "#8a5a2b"
}

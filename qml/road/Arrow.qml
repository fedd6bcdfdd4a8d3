import QtQuick

// One of navigation's signs, or the shape of an indicator's lamp.
Canvas {
    id: root

    required property string sign
    property bool mirrored: false
    property color colour: "white"
    // Each is a line in a square of 100, whose last step is the arrow's head.
    readonly property var lines: ({
        "straight": [50, 92, 50, 34],
        "left": [68, 92, 68, 52, 64, 43, 55, 39, 34, 39],
        "right": [32, 92, 32, 52, 36, 43, 45, 39, 66, 39],
        "turn-round": [74, 92, 74, 36, 68, 22, 52, 14, 36, 22, 30, 36, 30, 62],
        "roundabout": [50, 96, 50, 80, 63, 76, 71, 66, 72, 54, 64, 43, 50, 38, 50, 26],
        "arrive": [50, 92, 50, 58],
        "lamp": [92, 50, 40, 50]
    })

    onSignChanged: requestPaint()
    onColourChanged: requestPaint()
    onMirroredChanged: requestPaint()
    onPaint: {
        const line = lines[sign] ?? [];
        const pen = getContext("2d");
        pen.reset();
        pen.translate(mirrored ? width : 0, 0);
        pen.scale((mirrored ? -width : width) / 100, height / 100);
        pen.strokeStyle = pen.fillStyle = colour;
        if (sign === "roundabout" || sign === "arrive") {
            pen.lineWidth = sign === "arrive" ? 9 : 4;
            pen.arc(50, sign === "arrive" ? 18 : 59, sign === "arrive" ? 11 : 21, 0, 2 * Math.PI, false);
            pen.stroke();
            pen.beginPath();
        }
        pen.lineWidth = sign === "lamp" ? 30 : 11;
        pen.lineJoin = "round";
        for (let i = 0; i < line.length; i += 2)
            i === 0 ? pen.moveTo(line[i], line[i + 1]) : pen.lineTo(line[i], line[i + 1]);
        pen.stroke();
        const [fromX, fromY, x, y] = line.slice(-4);
        const size = sign === "lamp" ? 38 : 20;
        pen.translate(x, y);
        pen.rotate(Math.atan2(y - fromY, x - fromX));
        pen.beginPath();
        pen.moveTo(-1, -size);
        pen.lineTo(1.1 * size, 0);
        pen.lineTo(-1, size);
        pen.fill();
    }
}

import { painterOf } from "../dom";
import type { Chart } from "../net/protocol";
import { briefly } from "../text";

const colours = ["#3d9be9", "#e8922d", "#3db56f", "#e5605a", "#a582e0", "#2fb5b5", "#db72b4", "#a6a63c"];

/** 1, 2 or 5 times a power of ten, and no less than the value. */
function roundUp(value: number): number {
  const decade = 10 ** Math.floor(Math.log10(value));
  return [1, 2, 5, 10].map((each) => each * decade).find((each) => each >= value) ?? value;
}

export function paintChart(canvas: HTMLCanvasElement, chart: Chart): void {
  const [painter, width, height] = painterOf(canvas);
  const line = Math.max(15, width / 24);
  painter.font = `${0.78 * line}px Inter, system-ui, sans-serif`;
  painter.textBaseline = "middle";
  let [x, y] = [8, 0.8 * line];
  [chart.title, ...chart.lines.map(({ label }) => `● ${label}`)].forEach((text, index) => {
    const room = text ? painter.measureText(text).width + 10 : 0;
    if (x + room > width && x > 8) [x, y] = [8, y + line];
    painter.fillStyle = index === 0 ? "#eef1f4" : colours[(index - 1) % colours.length];
    painter.fillText(text, x, y);
    x += room;
  });

  const values = chart.lines.flatMap(({ points }) => points.map((point) => point[1]));
  const stride = roundUp(Math.max(Math.max(0, ...values) - Math.min(0, ...values), 1e-9) / 3);
  const [low, high] = [Math.floor(Math.min(0, ...values) / stride), Math.ceil(Math.max(stride / 2, ...values) / stride)];
  const area = { left: 3 * line, right: width - 8, top: y + line, bottom: height - 1.4 * line };
  const down = (value: number): number => area.bottom - ((area.bottom - area.top) * (value / stride - low)) / (high - low);
  painter.textAlign = "right";
  for (let mark = low; mark <= high; mark += 1) {
    painter.fillStyle = "#2c323a";
    painter.fillRect(area.left, down(mark * stride), area.right - area.left, 1);
    painter.fillStyle = "#a3acb8";
    painter.fillText(briefly(mark * stride), area.left - 5, down(mark * stride), area.left - 7);
  }
  painter.fillText(briefly(chart.to, chart.unit), area.right, height - 0.7 * line);
  painter.fillText(briefly(chart.from), area.left + 4, height - 0.7 * line);
  chart.lines.forEach(({ points }, index) => {
    Object.assign(painter, { strokeStyle: colours[index % colours.length], lineWidth: line / 9, lineJoin: "round" });
    painter.beginPath();
    for (const [time, value] of points) painter.lineTo(area.left + ((area.right - area.left) * (time - chart.from)) / (chart.to - chart.from), down(value));
    painter.stroke();
  });
  canvas.ariaLabel = [chart.title, ...chart.lines.map(({ label }) => label)].join(", ");
}

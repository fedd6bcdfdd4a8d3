import { h } from "../dom";

/** A stick on the screen, which gives how far it is pushed to the right and up. */
export function stick(label: string, move: (x: number, y: number) => void): HTMLElement {
  const knob = h("div");
  const pad = h("div", { className: "stick", role: "application", ariaLabel: label, title: label }, knob);
  const put = (x: number, y: number): void => {
    const length = Math.max(Math.hypot(x, y), 1);
    knob.style.translate = `${(36 * x) / length}px ${(-36 * y) / length}px`;
    move(x / length, y / length);
  };
  pad.onpointerdown = pad.onpointermove = (event) => {
    if (event.type === "pointerdown") pad.setPointerCapture(event.pointerId);
    const box = pad.getBoundingClientRect();
    if (pad.hasPointerCapture(event.pointerId)) put((event.clientX - box.left - box.width / 2) / 40, (box.top + box.height / 2 - event.clientY) / 40);
  };
  pad.onlostpointercapture = () => put(0, 0);
  return pad;
}

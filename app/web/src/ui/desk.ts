import { h, painterOf, say } from "../dom";
import { labelOf } from "../input/devices";
import { bindingsOf, type Router } from "../input/router";
import type { Action, Dial, Seat, State } from "../net/protocol";
import { stick } from "./stick";

type Values = State["values"];
type Update = (values: Values) => void;

/** The first key for each way that it moves. */
function keysOf(action: Action): HTMLElement {
  const keys = bindingsOf(action).filter(({ input }) => input.startsWith("key "));
  const firsts = keys.filter((each) => each === keys.find(({ effect, vertical }) => effect === each.effect && vertical === each.vertical));
  return h("kbd", {}, firsts.map(({ input }) => labelOf(input)).join(" · "));
}

function paintGauge(canvas: HTMLCanvasElement, dial: Dial, value: number, mark: number): void {
  const [painter, side] = painterOf(canvas);
  const angleOf = (at: number): number => Math.PI * (0.75 + 1.5 * Math.min(at / dial.most, 1));
  const arc = (to: number, colour: string, radius: number, width: number): void => {
    Object.assign(painter, { strokeStyle: colour, lineWidth: width * side });
    painter.beginPath();
    painter.arc(side / 2, side / 2, radius * side, angleOf(0), angleOf(to));
    painter.stroke();
  };
  const write = (text: string, colour: string, size: number, down: number): void => {
    Object.assign(painter, { fillStyle: colour, font: `${size * side}px Inter, system-ui, sans-serif`, textAlign: "center" });
    painter.fillText(text, side / 2, down * side, 0.95 * side);
  };
  arc(dial.most, "#3a414b", 0.39, 0.07);
  arc(value, mark > 0 && value > mark + 0.5 ? "#ff9838" : "#4a9bf5", 0.39, 0.07);
  arc(mark, "#eef1f4", 0.46, 0.025);
  const decimals = dial.most < 20 ? 1 : 0;
  const reading = value.toLocaleString(undefined, { minimumFractionDigits: decimals, maximumFractionDigits: decimals, useGrouping: false });
  write(reading, "#eef1f4", 0.24, 0.55);
  write(dial.unit, "#a3acb8", 0.1, 0.69);
  write(dial.label, "#a3acb8", 0.1, 0.95);
  canvas.ariaLabel = `${dial.label}: ${reading} ${dial.unit}`;
}

/** A dial as text; empty while it has nothing to say. */
export function readingOf(dial: Dial, values: Values): string {
  const value = values[dial.value];
  if (dial.kind === "warning") return value ? dial.label : "";
  if (dial.kind === "text" || value === undefined) return String(value ?? "");
  return Number(value) < 0 && dial.kind === "number" ? "" : `${Math.round(Math.abs(Number(value)) * dial.factor)} ${dial.unit}`.trim();
}

/** A seat's controls and instruments. */
export class Desk {
  readonly element = h("div", { className: "desk", hidden: true });
  private updates: Update[] = [];

  constructor(private readonly router: Router) {}

  build(seat?: Seat): void {
    this.updates = [];
    this.element.hidden = !seat;
    if (!seat) return;
    // An axis that no key works is for a wheel, and has another beside it.
    const actions = this.router.actions.filter(({ kind, bindings }) => kind !== "axis" || bindings.some(({ input }) => input.startsWith("key ")));
    const levers = actions.filter(({ kind }) => kind !== "button").map((action) => this.lever(action));
    const half = Math.ceil(levers.length / 2);
    this.element.replaceChildren(
      ...levers.slice(0, half),
      ...seat.dials.filter(({ kind }) => kind === "gauge").map((dial) => this.gauge(dial)),
      ...levers.slice(half),
      h("div", "readouts", ...seat.dials.filter(({ kind }) => kind !== "gauge").map((dial) => this.readout(dial))),
      h("div", "row keys", ...actions.filter(({ kind }) => kind === "button").map((action) => this.button(action))),
    );
  }

  show(values: Values): void {
    for (const update of this.updates) update(values);
  }

  private lever(action: Action): HTMLElement {
    const { router } = this;
    if (action.kind === "axes") {
      const pad = stick(action.label, (x, y) => {
        router.set(action, x);
        router.set(action, y, true);
      });
      return h("div", "lever across", pad, action.label, keysOf(action));
    }
    const isLever = action.kind === "lever";
    const isAcross = !isLever && action.bindings.some(({ effect }) => effect === "less");
    const [min, max, step] = (isLever ? [action.least, action.most, action.notch] : [isAcross ? -1 : 0, 1, 0.01]).map(String);
    const input = h("input", { type: "range", min, max, step, value: "0", ariaLabel: action.label });
    const reading = h("output");
    input.oninput = () => router.set(action, input.valueAsNumber);
    input.onpointerup = input.onpointercancel = input.onkeyup = input.onblur = () => isLever || router.set(action, 0);
    this.updates.push(() => {
      const value = router.valueOf(action.controls[0]);
      if (!input.matches(":active")) input.valueAsNumber = value;
      reading.textContent = isLever && action.notch >= 1 ? String(value) : `${Math.round(100 * value)} %`;
    });
    return h("label", isAcross ? "lever across" : "lever", reading, input, action.label, keysOf(action));
  }

  private button(action: Action): HTMLElement {
    const element = h("button", { type: "button" }, action.label, keysOf(action));
    element.onpointerdown = () => this.router.set(action, 1);
    element.onpointerup = element.onpointerleave = element.onpointercancel = element.onkeyup = element.onblur = () => this.router.set(action, 0);
    element.onkeydown = (event) => (event.code === "Space" || event.code === "Enter" ? this.router.set(action, 1) : undefined);
    element.oncontextmenu = (event) => event.preventDefault();
    this.updates.push((values) => (element.ariaPressed = String(Boolean(this.router.valueOf(action.controls[0]) || values[action.controls[0]]))));
    return element;
  }

  private gauge(dial: Dial): HTMLElement {
    const canvas = h("canvas", { role: "img" });
    const read = (values: Values, name: string): number => Math.abs(Number(values[name] ?? 0)) * dial.factor;
    this.updates.push((values) => paintGauge(canvas, dial, read(values, dial.value), read(values, dial.mark)));
    return canvas;
  }

  private readout(dial: Dial): HTMLElement {
    const reading = h("output", dial.kind === "warning" ? "fault" : "");
    const row = dial.kind !== "warning" && dial.label ? h("div", "pair", h("span", {}, dial.label), reading) : h("div", {}, reading);
    this.updates.push((values) => {
      say(reading, readingOf(dial, values));
      row.hidden = reading.hidden;
    });
    return row;
  }
}

import { button, h } from "../dom";
import type { Chart, Handle, Place } from "../net/protocol";
import type { Session } from "../net/session";
import type { Hand } from "../play/hand";
import { briefly } from "../text";
import { paintChart } from "./charts";

const millisecondsBetweenSlides = 50;

/** A model's sliders, buttons and tools, its levels, and its charts. */
export class Side {
  readonly element = h("aside", { className: "side", hidden: true });
  private readonly charts = h("div", "charts");
  private updates: (() => void)[] = [];

  constructor(
    private readonly session: Session,
    private readonly hand: Hand,
  ) {
    session.on("place", (place) => this.build(place));
    session.on("charts", ({ charts }) => this.draw(charts));
    setInterval(() => this.element.clientHeight > 0 && !document.hidden && session.connection.send({ type: "charts" }), 1000);
  }

  show(): void {
    for (const update of this.updates) update();
  }

  private build(place: Place): void {
    this.updates = [];
    this.hand.tool = "";
    this.element.hidden = place.levels.length === 0;
    const sliders = place.handles.filter(({ kind }) => kind === "slider");
    const buttons = place.handles.filter(({ kind, allowed }) => allowed && place.own && (kind === "button" || kind === "tool"));
    const levels = place.levels.flatMap(({ id, label, unit }, index) => {
      if (sliders.some((slider) => slider.id === id)) return [];
      const reading = h("output", { ariaLabel: label, ariaLive: "off" });
      this.updates.push(() => (reading.textContent = briefly(this.session.state.levels[index] ?? 0, unit)));
      return h("div", "pair", h("span", {}, label), reading);
    });
    this.element.replaceChildren(
      ...sliders.map((handle) => this.slider(handle, place)),
      h("div", { className: "row", hidden: buttons.length === 0 }, ...buttons.map((handle) => this.button(handle))),
      h("div", {}, ...levels),
      this.charts,
    );
  }

  private slider(handle: Handle, place: Place): HTMLElement {
    const [min, max, step] = [handle.least, handle.most, handle.step].map(String);
    const input = h("input", { type: "range", min, max, step, disabled: !handle.allowed || !place.own, ariaLabel: handle.label });
    const reading = h("output");
    const level = place.levels.findIndex(({ id }) => id === handle.id);
    let lastSeq = 0;
    let timer: number | undefined;
    input.oninput = () => {
      timer ??= window.setTimeout(() => {
        timer = undefined;
        lastSeq = this.session.act({ type: "use", name: handle.id, value: input.valueAsNumber });
      }, millisecondsBetweenSlides);
    };
    this.updates.push(() => {
      const { ack, levels } = this.session.state;
      if (ack >= lastSeq && timer === undefined && !input.matches(":active")) input.valueAsNumber = levels[level] ?? 0;
      reading.textContent = briefly(input.valueAsNumber, handle.unit);
    });
    return h("label", {}, h("div", "pair", h("span", {}, handle.label), reading), input);
  }

  private button({ kind, id, label }: Handle): HTMLElement {
    if (kind === "button") return button(label, () => this.session.act({ type: "use", name: id, value: 1 }));
    const element = button(label, () => (this.hand.tool = this.hand.tool === id ? "" : id));
    this.updates.push(() => (element.ariaPressed = String(this.hand.tool === id)));
    return element;
  }

  private draw(charts: Chart[]): void {
    if (this.charts.children.length !== charts.length) this.charts.replaceChildren(...charts.map(() => h("canvas", { role: "img" })));
    charts.forEach((chart, index) => paintChart(this.charts.children[index] as HTMLCanvasElement, chart));
  }
}

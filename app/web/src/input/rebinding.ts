import { button, h, openDialog, say } from "../dom";
import type { Action, Binding } from "../net/protocol";
import { tr } from "../text";
import { inputOfKey, isAxis, labelOf, readControllers } from "./devices";
import { bindingsOf, rebind } from "./router";

/** One way that an action moves. */
interface Way {
  label: string;
  effect: Binding["effect"];
  vertical: boolean;
}

function waysOf(action: Action): Way[] {
  const way = (label: string, effect: Binding["effect"], vertical = false): Way => ({ label, effect, vertical });
  if (action.kind === "button") return [way(tr("Add"), "press")];
  if (action.kind === "axes") return [way("←", "less"), way("→", "more"), way("↑", "more", true), way("↓", "less", true)];
  if (action.kind === "axis" && /steer|wheel/.test(action.name)) return [way("←", "less"), way("→", "more")];
  return [way(tr("Less"), "less"), way(tr("More"), "more")];
}

/** The next key or button, or the axis that moves, with where that was and is. Nothing after Escape. */
function capture(dialog: HTMLDialogElement): Promise<{ input: string; from: number; to: number } | undefined> {
  const rest = readControllers();
  return new Promise((resolve) => {
    const stop = new AbortController();
    const finish = (found?: { input: string; from: number; to: number }): void => {
      stop.abort();
      clearInterval(timer);
      resolve(found);
    };
    const timer = setInterval(() => {
      for (const [input, to] of readControllers()) {
        // A browser shows a controller only once it has been touched.
        const from = rest.get(input) ?? (isAxis(input) ? to : 0);
        rest.set(input, from);
        if (Math.abs(to - from) > 0.6) return finish({ input, from, to });
      }
    }, 30);
    const onKey = (event: KeyboardEvent): void => {
      event.preventDefault();
      finish(event.code === "Escape" ? undefined : { input: inputOfKey(event), from: 0, to: 1 });
    };
    addEventListener("keydown", onKey, { signal: stop.signal, capture: true });
    for (const type of ["close", "pointerdown"]) dialog.addEventListener(type, () => finish(), { signal: stop.signal });
  });
}

function bindingFor(action: Action, way: Way, { input, from, to }: { input: string; from: number; to: number }): Binding {
  if (!isAxis(input)) return { input, effect: way.effect, vertical: way.vertical };
  // A stick or a wheel rests in its middle, and a pedal at one end. A quadrant's lever stays wherever it is put.
  const isLever = action.kind === "lever" ? !input.startsWith("pad ") : Math.abs(from) > 0.7;
  return { input, effect: isLever ? "lever" : "stick", vertical: way.vertical, invert: to < from !== (way.effect === "less") };
}

/** Lets the student bind keys, pads and levers. This browser keeps what they choose. */
export function showRebinding(actions: Action[], changed: () => void): void {
  const table = h("tbody");
  const usual = tr("Choose a way, and then press the key or the button, or move the stick or the lever that way. A click on a binding removes it.");
  const prompt = h("p", { className: "quiet", role: "status" }, usual);
  const change = (action: Action, bindings: Binding[] | null): void => {
    rebind(action, bindings);
    changed();
    fill();
  };
  const add = async (action: Action, way: Way): Promise<void> => {
    say(prompt, tr("Press or move what is to work “%1”. Escape gives up.", action.label));
    const found = await capture(dialog);
    say(prompt, usual);
    if (!found) return;
    const others = (each: Action): Binding[] => bindingsOf(each).filter(({ input }) => input !== found.input);
    for (const other of actions.filter((each) => each !== action && others(each).length < bindingsOf(each).length)) {
      say(prompt, tr("%1 no longer works “%2”.", labelOf(found.input), other.label));
      rebind(other, others(other));
    }
    change(action, [...others(action), bindingFor(action, way, found)]);
  };
  const rowOf = (action: Action): HTMLElement => {
    const bindings = bindingsOf(action);
    const chips = bindings.map((each) => button(`${labelOf(each.input)} ×`, () => change(action, bindings.filter((other) => other !== each))));
    const ways = waysOf(action).map((way) => button(way.label, () => void add(action, way), "first"));
    return h("tr", {}, h("th", {}, action.label), h("td", {}, h("div", "row", ...chips)), h("td", {}, h("div", "row", ...ways)));
  };
  const fill = (): void => table.replaceChildren(...actions.map(rowOf));
  fill();
  const reset = button(tr("Back to the usual"), () => actions.forEach((action) => change(action, null)));
  const dialog = openDialog(tr("Controls"), [prompt, h("table", {}, table)], [reset, button(tr("Done"), () => {}, "first")]);
}

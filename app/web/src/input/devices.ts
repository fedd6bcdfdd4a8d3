import { tr } from "../text";

// The Gamepad API's standard layout, in the names that scenarios use.
const padButtons = "a b x y lb rb lt rt back start leftstick rightstick up down left right guide".split(" ");
const padAxes = "leftx lefty rightx righty".split(" ");
const keyNames: Record<string, string> = {
  ArrowUp: "Up", ArrowDown: "Down", ArrowLeft: "Left", ArrowRight: "Right", PageUp: "PgUp", PageDown: "PgDown",
  Insert: "Ins", Delete: "Del", Enter: "Return", Comma: ",", Period: ".", ShiftLeft: "Shift", ControlLeft: "Ctrl",
};

/** By its position, whatever the keyboard's layout. */
export function inputOfKey(event: KeyboardEvent): string {
  return `key ${keyNames[event.code] ?? event.code.replace(/^(Key|Digit)/, "")}`;
}

export function isAxis(input: string): boolean {
  return / axis \d+$/.test(input) || padAxes.includes(input.replace("pad ", ""));
}

/** What every button and axis of every controller reads now. Buttons and triggers are from 0, and axes from -1. */
export function readControllers(): Map<string, number> {
  const readings = new Map<string, number>();
  const twins = new Map<string, number>();
  const put = (input: string, value: number): void => {
    if (Math.abs(value) >= Math.abs(readings.get(input) ?? 0)) readings.set(input, value);
  };
  for (const pad of navigator.getGamepads?.() ?? []) {
    if (!pad) continue;
    const count = (twins.get(pad.id) ?? 0) + 1;
    twins.set(pad.id, count);
    const device = count > 1 ? `${pad.id} #${count}` : pad.id;
    const isStandard = pad.mapping === "standard";
    pad.buttons.forEach(({ value }, index) => put(isStandard ? `pad ${padButtons[index] ?? index}` : `${device} button ${index}`, value));
    pad.axes.forEach((value, index) => put(isStandard ? `pad ${padAxes[index] ?? index}` : `${device} axis ${index}`, value));
  }
  return readings;
}

export function labelOf(input: string): string {
  const own = /^(.*) (axis|button) (\d+)$/.exec(input);
  if (own) {
    const device = own[1].replace(/\s*\(.*\)/, "");
    return own[2] === "axis" ? tr("%1: axis %2", device, Number(own[3]) + 1) : tr("%1: button %2", device, Number(own[3]) + 1);
  }
  const name = input.slice(4);
  const arrows: Record<string, string> = { up: "↑", down: "↓", left: "←", right: "→" };
  const sticks = [tr("Left stick ↔"), tr("Left stick ↕"), tr("Right stick ↔"), tr("Right stick ↕")];
  if (input.startsWith("key ")) return name === "Space" ? tr("Space") : (arrows[name.toLowerCase()] ?? name);
  return sticks[padAxes.indexOf(name)] ?? tr("Pad %1", arrows[name] ?? name.toUpperCase());
}

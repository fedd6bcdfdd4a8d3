import { MathUtils } from "three";
import { kept } from "../dom";
import type { Action, Binding } from "../net/protocol";
import { inputOfKey, isAxis, readControllers } from "./devices";

const deadZone = 0.15;
const firstRepeat = 0.35;
const repeats = 0.12;

/** Turns keys, controllers and the controls on the screen into the values of actions. */
export class Router {
  actions: Action[] = [];
  /** A headset's controllers, under a gamepad's names. */
  handInputs = new Map<string, number>();
  private readonly keys = new Set<string>();
  /** Those that were pressed since the last poll, so that a short tap counts. */
  private readonly taps = new Set<string>();
  private readonly values = new Map<string, number>();
  private readonly onScreen = new Map<string, number>();
  private readonly heldFor = new Map<string, number>();
  private readonly lastReadings = new Map<string, number>();

  constructor(private readonly send: (control: string, value: number) => void) {
    addEventListener("keydown", (event) => {
      const input = inputOfKey(event);
      // A control that has the keyboard keeps its own keys.
      const isTaken = event.target instanceof HTMLElement && event.target.matches("input:focus-visible, button:focus-visible") && !/^Key/.test(event.code);
      if (isTaken || event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]")) return;
      if (this.actions.some((action) => bindingsOf(action).some((binding) => binding.input === input))) event.preventDefault();
      this.keys.add(input);
      if (!event.repeat) this.taps.add(input);
    });
    addEventListener("keyup", (event) => this.keys.delete(inputOfKey(event)));
    addEventListener("blur", () => this.keys.clear());
  }

  /** What is held is sent again. */
  use(actions: Action[]): void {
    this.actions = actions;
    this.values.clear();
    this.onScreen.clear();
  }

  valueOf(control: string): number {
    return this.values.get(control) ?? 0;
  }

  /** Takes the server's word for where a lever is. */
  mirror(control: string, value: number): void {
    this.values.set(control, value);
  }

  /** Works a control on the screen, or a lever in a cab. */
  set(action: Action, value: number, isVertical = false): void {
    const control = action.controls[Number(isVertical)];
    if (action.kind === "lever") return this.moveLever(action, value);
    this.onScreen.set(control, value);
    if (action.kind === "button") this.put(control, value);
  }

  poll(seconds: number): void {
    const readings = document.querySelector("dialog[open]") ? new Map<string, number>() : new Map([...readControllers(), ...this.handInputs]);
    for (const key of [...this.keys, ...this.taps]) readings.set(key, 1);
    for (const action of this.actions) {
      const bindings = bindingsOf(action).filter(({ input }) => readings.has(input) || !isAxis(input));
      const read = ({ input, invert, effect }: Binding): number => {
        // A trigger that stands in for a pedal reads from 0, where a pedal reads from -1.
        const reading = effect === "lever" && !isAxis(input) ? 2 * (readings.get(input) ?? 0) - 1 : (readings.get(input) ?? 0);
        return invert ? -reading : reading;
      };
      if (action.kind === "lever") {
        for (const binding of bindings) this.workLever(action, binding, read(binding), seconds);
        continue;
      }
      for (const isVertical of action.kind === "axes" ? [false, true] : [false]) {
        const control = action.controls[Number(isVertical)];
        const own = bindings.filter(({ vertical }) => action.kind !== "axes" || Boolean(vertical) === isVertical);
        const sum = own.reduce((total, binding) => total + pushOf(binding, read(binding)), this.onScreen.get(control) ?? 0);
        this.put(control, action.kind === "button" ? Number(sum > 0.5) : Math.round(MathUtils.clamp(sum, -1, 1) * 100) / 100);
      }
    }
    this.taps.clear();
  }

  private workLever(action: Action, binding: Binding, reading: number, seconds: number): void {
    const key = `${action.name} ${binding.input}`;
    const now = this.valueOf(action.controls[0]);
    const top = Math.min(action.most, action.repeatsUpTo);
    if (binding.effect === "lever") {
      // A lever that lies somewhere when the run starts does nothing until it is moved.
      const last = this.lastReadings.get(key);
      if (last !== undefined && Math.abs(reading - last) < 0.03) return;
      this.lastReadings.set(key, reading);
      if (last !== undefined) this.moveLever(action, MathUtils.mapLinear(reading, -0.94, 0.94, action.least, top), top);
      return;
    }
    const push = pushOf(binding, reading);
    const before = this.taps.has(binding.input) ? undefined : this.heldFor.get(key);
    if (push === 0) return void this.heldFor.delete(key);
    const held = before === undefined ? 0 : before + Math.min(seconds, repeats) * Math.abs(push);
    this.heldFor.set(key, held >= firstRepeat ? held - repeats : held);
    if (binding.effect === "full") this.moveLever(action, action.most);
    else if (before === undefined) this.moveLever(action, now + Math.sign(push) * action.notch);
    else if (held >= firstRepeat) this.moveLever(action, now + Math.sign(push) * action.notch, Math.max(top, now));
  }

  private moveLever(action: Action, value: number, top = action.most): void {
    const notched = Math.round(MathUtils.clamp(value, action.least, top) / action.notch) * action.notch;
    this.put(action.controls[0], Number(notched.toFixed(6)));
  }

  private put(control: string, value: number): void {
    if (value === this.valueOf(control)) return;
    this.values.set(control, value);
    this.send(control, value);
  }
}

/** From -1 to 1. */
function pushOf({ effect }: Binding, reading: number): number {
  if (effect === "stick") return (Math.sign(reading) * Math.max(Math.abs(reading) - deadZone, 0)) / (1 - deadZone);
  if (effect === "lever") return Math.max((reading + 0.94) / 1.94, 0);
  return reading > 0.5 ? (effect === "less" ? -1 : 1) : 0;
}

const ownBindings = new Map<string, Binding[] | null>();

/** This browser's own, or else the scenario's. */
export function bindingsOf(action: Action): Binding[] {
  if (!ownBindings.has(action.name)) ownBindings.set(action.name, JSON.parse(kept("localStorage", `bindings.${action.name}`) || "null") as Binding[] | null);
  return ownBindings.get(action.name) ?? action.bindings;
}

/** With null, the scenario's apply again. */
export function rebind(action: Action, bindings: Binding[] | null): void {
  ownBindings.set(action.name, bindings);
  kept("localStorage", `bindings.${action.name}`, JSON.stringify(bindings));
}

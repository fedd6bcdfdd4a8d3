import { Quaternion, Vector3 } from "three";
import type { Reflex } from "./protocol";
import { type Sample, Track } from "./track";

/** After this many milliseconds, all that a control does is in the snapshots. */
const remembered = 3000;

/** How far something has come after `seconds`, if its speed rises from 0 towards 1 with a lag. */
function headway(seconds: number, lag: number): number {
  return seconds <= 0 ? 0 : seconds - lag * (1 - Math.exp(-seconds / lag));
}

/** The track of one's own vehicle. Beyond the snapshots it keeps to its curve, and answers controls that those lack. */
export class Foresight extends Track {
  reflexes: Record<string, Reflex | undefined> = {};
  /** Simulated seconds in a real one. */
  pace = 0;
  private changes: { control: string; by: number; clock: number }[] = [];
  private readonly values = new Map<string, number>();

  /** `clock` is when the server will have it. */
  setControl(control: string, value: number, clock: number): void {
    const by = value - (this.values.get(control) ?? 0);
    this.values.set(control, value);
    this.changes = [...this.changes.filter((change) => change.clock > clock - remembered), { control, by, clock }];
  }

  /** For another seat. */
  releaseControls(): void {
    this.values.clear();
    this.changes = [];
  }

  protected override blend(from: Sample, to: Sample, until: number): void {
    super.blend(from, to, until);
    const [ahead, interval] = [until - to.clock, to.clock - from.clock];
    if (ahead <= 0 || interval <= 0) return;
    const turn = new Vector3();
    const shift = new Vector3();
    for (const { control, by, clock } of this.changes) {
      const reflex = this.reflexes[control];
      if (!reflex) continue;
      const [before, known, wanted] = [from.clock, to.clock, until].map((time) => headway(((time - clock) * this.pace) / 1000, reflex.lag));
      // The line through the last two snapshots has a part of it already.
      const lacking = by * (wanted - known - ((known - before) * ahead) / interval);
      turn.addScaledVector(new Vector3(...reflex.spin), lacking);
      shift.addScaledVector(new Vector3(...reflex.velocity), lacking);
    }
    const angle = turn.length();
    this.rotation.multiply(new Quaternion().setFromAxisAngle(turn.normalize(), angle));

    // A chord points half way between the headings at its ends.
    const halfTurn = new Quaternion().slerp(from.rotation.clone().invert().premultiply(this.rotation), 0.5);
    this.position.sub(to.position).applyQuaternion(halfTurn).add(to.position).add(shift.applyQuaternion(to.rotation));
  }
}

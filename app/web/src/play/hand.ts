import * as THREE from "three";
import type { Session } from "../net/session";
import { Part } from "../net/things";
import type { View } from "../world/view";

const millisecondsBetweenMoves = 40;

/** Takes agents, carries them and lets them go, and uses tools. What it holds is shown where it is, at once. */
export class Hand {
  /** The id of the tool that the next touch of the ground uses. */
  tool = "";
  private held?: { serial: number; at: THREE.Vector3; grabSeq: number; dropSeq?: number; droppedAt?: number };
  private movedAt = 0;
  private isMoved = false;

  constructor(
    private readonly session: Session,
    private readonly view: View,
  ) {
    view.animators.push((now) => this.animate(now));
    session.on("place", () => (this.held = undefined));
    session.on("denied", ({ seq }) => seq === this.held?.grabSeq && this.giveUp());
  }

  get isCarrying(): boolean {
    return this.held !== undefined && this.held.dropSeq === undefined;
  }

  /** The agent that may be carried which a ray points at. `slack` is an angle. */
  pick(ray: THREE.Ray, slack: number): { serial: number; at: THREE.Vector3; size: number } | undefined {
    const kinds = new Set(this.session.place?.handles.filter(({ kind, allowed }) => kind === "agents" && allowed).map(({ id }) => id));
    const isAnyKind = (object: string): boolean => this.session.place?.handles.some(({ id }) => id === object) ?? false;
    let best;
    let least = Infinity;
    for (const [id, { serial, object, numbers }] of this.session.things) {
      // One that the author has placed has its own id, and only the server knows its kind.
      if (serial === 0 || kinds.size === 0 || !this.session.place?.own || (isAnyKind(object) && !kinds.has(object))) continue;
      const at = this.session.tracks.get(id)!.position;
      const size = numbers[Part.Scale] / 1000;
      const miss = ray.distanceToPoint(at);
      // A small one on a large one is the one that is meant.
      if (miss < size / 2 + slack * ray.origin.distanceTo(at) && miss + size < least) {
        least = miss + size;
        best = { serial, at: at.clone(), size };
      }
    }
    return best;
  }

  grab(serial: number, at: THREE.Vector3): void {
    this.giveUp();
    this.held = { serial, at: at.clone(), grabSeq: this.session.act({ type: "grab", serial }) };
  }

  moveTo(at: THREE.Vector3): void {
    if (!this.isCarrying) return;
    this.held!.at.copy(at);
    this.isMoved = true;
  }

  release(): void {
    if (this.isCarrying) this.held!.dropSeq = this.session.act({ type: "drop", at: this.held!.at.toArray() });
  }

  /** Gives whether there was a tool, and ground to use it on. */
  useTool(ray: THREE.Ray): boolean {
    const at = this.tool ? this.view.groundUnder(ray) : undefined;
    if (at) this.session.act({ type: "use", name: this.tool, at: at.toArray() });
    return at !== undefined;
  }

  private giveUp(): void {
    const track = this.held && this.session.trackOf(this.held.serial);
    track?.easeFrom(this.held!.at.clone(), track.rotation.clone(), this.session.latest);
    this.held = undefined;
  }

  private animate(now: number): void {
    const { held, session } = this;
    if (!held) return;
    if (this.isCarrying && this.isMoved && now > this.movedAt + millisecondsBetweenMoves) {
      session.act({ type: "move", at: held.at.toArray() });
      this.movedAt = now;
      this.isMoved = false;
    }
    // Its track is shown a little late, and has to have come here first.
    if (held.dropSeq !== undefined && session.state.ack >= held.dropSeq) held.droppedAt ??= now;
    if (held.droppedAt !== undefined && now > held.droppedAt + 150) this.giveUp();
    else session.trackOf(held.serial)?.position.copy(held.at);
  }
}

import { Vector3 } from "three";
import { Router } from "../input/router";
import type { Action } from "../net/protocol";
import type { Session } from "../net/session";
import { Helm } from "./helm";

/** A timer and not the frames, so that a slow picture does not make the controls slow. */
const millisecondsBetweenPolls = 33;

/** Joins a student's controls to their seat, or to the agent that they steer. */
export class Driver {
  readonly router = new Router((control, value) => this.send(control, value));
  /** Is called when the router has other actions. */
  onChange: () => void = () => {};
  private readonly lastSeqs = new Map<string, number>();
  private mode?: number;
  private polledAt = performance.now();

  constructor(private readonly session: Session) {
    session.on("place", () => {
      this.mode = undefined;
      this.lastSeqs.clear();
    });
    session.on("snapshot", () => this.follow());
    setInterval(() => {
      const now = performance.now();
      if (session.place?.own) this.router.poll((now - this.polledAt) / 1000);
      this.polledAt = now;
    }, millisecondsBetweenPolls);
  }

  get helmStick(): Vector3 {
    return new Vector3(this.router.valueOf("helm_x"), this.router.valueOf("helm_y"), 0);
  }

  actionFor(control: string): Action | undefined {
    return this.router.actions.find(({ controls }) => controls[0] === control);
  }

  private send(control: string, value: number): void {
    if (this.session.place?.seat && this.session.place.own) this.lastSeqs.set(control, this.session.act({ type: "control", name: control, value }));
  }

  private follow(): void {
    const { place, state } = this.session;
    const mode = Number(state.values.mode ?? 0);
    const isNew = mode !== this.mode;
    this.mode = mode;
    if (isNew) this.router.use(place?.seat?.maps.find((map) => map.mode === mode)?.actions ?? (place?.helm ? [Helm.action()] : []));
    for (const { kind, controls: [control] } of this.router.actions) {
      if (kind === "lever" && state.ack >= (this.lastSeqs.get(control) ?? 0)) this.router.mirror(control, Number(state.values[control] ?? 0));
    }
    if (isNew) this.onChange();
  }
}

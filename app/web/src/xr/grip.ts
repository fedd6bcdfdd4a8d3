import * as THREE from "three";
import type { Action } from "../net/protocol";
import type { Session } from "../net/session";
import type { Driver } from "../play/driver";
import type { Hand } from "../play/hand";

/** In metres: how near a hand has to be to a knob, and how far a lever goes from end to end. */
const reach = 0.14;
const travel = 0.2;

/** One controller or hand in a headset: its ray, and the agent or the lever that it holds. */
export class Grip {
  private carriedAt?: THREE.Vector3;
  private lever?: { action: Action; from: THREE.Vector3; value: number };

  constructor(
    readonly controller: THREE.XRTargetRaySpace,
    private readonly session: Session,
    private readonly hand: Hand,
    private readonly driver: Driver,
  ) {
    const line = new THREE.BufferGeometry().setFromPoints([new THREE.Vector3(), new THREE.Vector3(0, 0, -1.5)]);
    const colour = { color: 0xffb52e, fog: false };
    controller.add(new THREE.Line(line, new THREE.LineBasicMaterial(colour)), new THREE.Mesh(new THREE.SphereGeometry(0.008), new THREE.MeshBasicMaterial(colour)));
  }

  get isHolding(): boolean {
    return this.carriedAt !== undefined || this.lever !== undefined;
  }

  /** In the world's space. */
  get ray(): THREE.Ray {
    this.controller.updateWorldMatrix(true, false);
    return new THREE.Ray(new THREE.Vector3(), new THREE.Vector3(0, 0, -1)).applyMatrix4(this.controller.matrixWorld);
  }

  /** Gives whether there was a lever of the cab within reach. */
  takeLever(): boolean {
    const from = this.inCab();
    const knobs = Object.entries(this.session.state.levers ?? {}).map(([control, knob]) => ({ control, gap: from.distanceTo(new THREE.Vector3(...knob)) }));
    const nearest = knobs.sort((a, b) => a.gap - b.gap)[0];
    const action = nearest?.gap < reach ? this.driver.actionFor(nearest.control) : undefined;
    this.lever = action && { action, from, value: this.driver.router.valueOf(nearest.control) };
    return action !== undefined;
  }

  /** Uses the tool, or takes the agent that it points at. */
  point(): void {
    const agent = this.hand.useTool(this.ray) || this.hand.isCarrying ? undefined : this.hand.pick(this.ray, 0.03);
    if (!agent) return;
    this.carriedAt = this.controller.worldToLocal(agent.at.clone());
    this.hand.grab(agent.serial, agent.at);
  }

  follow(): void {
    if (this.carriedAt) this.hand.moveTo(this.controller.localToWorld(this.carriedAt.clone()));
    if (!this.lever) return;
    const { action, from, value } = this.lever;
    const way = this.inCab().sub(from);
    this.driver.router.set(action, action.kind === "lever" ? value + (way.y / travel) * (action.most - action.least) : value + way.x / travel);
  }

  letGo(): void {
    if (this.carriedAt) this.hand.release();
    if (this.lever && this.lever.action.kind !== "lever") this.driver.router.set(this.lever.action, 0);
    this.carriedAt = this.lever = undefined;
  }

  /** From the driver's eye. */
  private inCab(): THREE.Vector3 {
    const { position, rotation } = this.session.eye;
    return this.ray.origin.sub(position).applyQuaternion(rotation.clone().invert());
  }
}

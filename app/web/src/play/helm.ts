import * as THREE from "three";
import type { Action } from "../net/protocol";
import type { Session } from "../net/session";
import { tr } from "../text";
import type { View } from "../world/view";

/** Steers an agent. It moves here at once, and is drawn gently to where the server will have it. */
export class Helm {
  private readonly way = new THREE.Vector3();
  private sentAt = 0;
  /** How it has been moved here lately. */
  private steps: { at: number; by: THREE.Vector3 }[] = [];
  private shown?: THREE.Vector3;
  private readonly marker = new THREE.Mesh(new THREE.ConeGeometry(0.22, 0.5, 12).rotateX(-Math.PI / 2), new THREE.MeshBasicMaterial({ color: 0xffb52e }));

  /** `stick` gives the control's value, to the right and ahead. */
  constructor(
    private readonly session: Session,
    private readonly view: View,
    private readonly stick: () => THREE.Vector3,
  ) {
    view.world.add(this.marker);
    view.animators.push((now, seconds) => this.animate(now, seconds));
    session.on("place", () => {
      this.shown = undefined;
      this.way.set(0, 0, 0);
    });
  }

  static action(): Action {
    const keys = (effect: "more" | "less", vertical: boolean, ...names: string[]): Action["bindings"] => names.map((name) => ({ input: `key ${name}`, effect, vertical }));
    const bindings: Action["bindings"] = [
      ...keys("more", true, "W", "Up"), ...keys("less", false, "A", "Left"), ...keys("less", true, "S", "Down"), ...keys("more", false, "D", "Right"),
      { input: "pad leftx", effect: "stick" },
      { input: "pad lefty", effect: "stick", vertical: true, invert: true },
    ];
    return { name: "helm", label: tr("Steer"), kind: "axes", controls: ["helm_x", "helm_y"], least: -1, most: 1, notch: 0, repeatsUpTo: 1, bindings };
  }

  private animate(now: number, seconds: number): void {
    const { place, state, heardAt, roundTrip } = this.session;
    const track = place?.helm && this.session.trackOf(place.helm.serial);
    this.marker.visible = track !== undefined;
    if (!place?.helm || !track) return;
    if (place.own && state.held && !state.result) {
      this.steer(now);
      const by = this.way.clone().multiplyScalar(place.helm.speed * state.pace * seconds);
      // The server's place lacks the steps that had not reached it yet.
      this.steps = [...this.steps.filter(({ at }) => at > heardAt - roundTrip), { at: now, by }];
      const due = this.steps.reduce((sum, step) => sum.add(step.by), new THREE.Vector3(...state.held));
      this.shown = (this.shown ?? due).add(by).lerp(due, 1 - Math.exp(-6 * seconds));
      track.position.copy(this.shown);
      if (this.way.lengthSq() > 0) track.rotation.setFromAxisAngle(new THREE.Vector3(0, 0, 1), Math.atan2(-this.way.x, this.way.y));
    }
    this.marker.position.copy(track.position).z += place.helm.size;
    this.marker.scale.setScalar(place.helm.size);
  }

  /** Ahead is away from the viewer. */
  private steer(now: number): void {
    const right = new THREE.Vector3().setFromMatrixColumn(this.view.camera.matrixWorld, 0);
    const way = this.stick().clampLength(0, 1).applyAxisAngle(new THREE.Vector3(0, 0, 1), Math.atan2(right.y, right.x));
    if (way.distanceTo(this.way) <= (way.lengthSq() > 0 ? 0.04 : 0) || now < this.sentAt + 40) return;
    this.way.copy(way);
    this.sentAt = now;
    this.session.act({ type: "steer", at: way.toArray() });
  }
}

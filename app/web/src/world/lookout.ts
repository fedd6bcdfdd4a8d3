import * as THREE from "three";
import type { Request } from "../net/protocol";
import type { Session } from "../net/session";

const millisecondsBetweenGazes = 200;
const up = new THREE.Vector3(0, 0, 1);
const right = new THREE.Vector3(1, 0, 0);
/** From a camera's frame, in which y is up and it looks down z, to a pose's. */
export const upright = new THREE.Quaternion().setFromAxisAngle(right, Math.PI / 2);

/** Where a screen's camera is: in the seat, outside it, or over the whole. */
export class Lookout {
  /** What is looked at, and about how much round it. */
  readonly focus = new THREE.Vector3();
  reach = 100;
  /** In radians, clockwise. */
  heading = 0;
  private pitch = 0;
  private zoom = 1;
  private isOther = false;
  private told = "";

  constructor(private readonly session: Session) {
    session.on("snapshot", ({ gaze }) => gaze && ([this.heading, this.pitch, this.zoom, this.isOther] = [gaze[0], gaze[1], gaze[2], gaze[3] === 1]));
    session.on("place", () => (this.told = ""));
    setInterval(() => this.tell(), millisecondsBetweenGazes);
  }

  /** Whether `switchView` does anything. */
  get hasOtherView(): boolean {
    const { place } = this.session;
    return place !== undefined && (place.seat ? !place.exam : place.helm !== undefined || place.levels.length === 0);
  }

  reset(): void {
    this.heading = this.pitch = 0;
    this.zoom = 1;
  }

  switchView(): void {
    this.isOther = !this.isOther;
    this.reset();
  }

  turn(byHeading: number, byPitch: number): void {
    this.heading += byHeading;
    this.pitch = THREE.MathUtils.clamp(this.pitch + byPitch, -0.9, this.isInSeat ? 0.6 : 0.2 + (this.isOverlooking ? 0.25 : 0));
  }

  zoomBy(factor: number): void {
    this.zoom = THREE.MathUtils.clamp(this.zoom * factor, 0.08, 4);
  }

  place(camera: THREE.PerspectiveCamera): void {
    const { place, state, eye, body } = this.session;
    if (!place) return;
    const isSeated = this.isInSeat;
    const frame = isSeated ? eye.rotation : this.isOverlooking ? new THREE.Quaternion() : body.rotation;
    const [heading, pitch] = isSeated ? [0, 0] : this.isOverlooking ? [0, -0.6] : [state.chased ? 0 : 2.6, -0.25];
    camera.quaternion
      .copy(frame)
      .multiply(new THREE.Quaternion().setFromAxisAngle(up, -heading - this.heading))
      .multiply(new THREE.Quaternion().setFromAxisAngle(right, pitch + this.pitch))
      .multiply(upright);
    // A tall screen still has to show as much from side to side.
    const lens = (isSeated && state.lens) || 45;
    camera.fov = camera.aspect < 1.2 ? Math.min(lens * (1.2 / camera.aspect) ** 0.8, 100) : lens;

    const own = place.helm && this.isOther ? this.session.trackOf(place.helm.serial) : undefined;
    const size = own ? 9 * place.helm!.size : this.isOverlooking ? 1.1 * place.overview.size : 1.2 * (state.size ?? 10);
    if (this.isOverlooking) this.focus.fromArray(own?.position.toArray() ?? place.overview.at);
    else this.focus.copy(isSeated ? eye.position : body.position);
    this.reach = isSeated ? 100 : 0.7 * size * this.zoom;
    camera.position.set(0, 0, isSeated ? 0 : size * this.zoom).applyQuaternion(camera.quaternion).add(this.focus);
  }

  /** So that an instructor can look through it. */
  private tell(): void {
    const gaze: Request = { type: "gaze", at: [this.heading, this.pitch, this.zoom], value: Number(this.isOther) };
    if (this.session.place?.own && this.told !== (this.told = JSON.stringify(gaze))) this.session.connection.send(gaze);
  }

  private get isInSeat(): boolean {
    return this.session.place?.seat !== undefined && !(this.isOther && this.hasOtherView);
  }

  private get isOverlooking(): boolean {
    const { place } = this.session;
    return !place?.seat && (place?.levels.length !== 0 || this.isOther);
  }
}

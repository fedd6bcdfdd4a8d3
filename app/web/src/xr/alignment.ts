import * as THREE from "three";
import type { Place } from "../net/protocol";
import { upright } from "../world/lookout";

const roomUp = new THREE.Vector3(0, 1, 0);

/**
 * Where the world stands in a room. Everyone marks the same two points, and so gets the same answer, wherever their
 * headset has its origin: the world's middle is between the two, and east is from the first to the second.
 */
export class Alignment {
  /** Otherwise it is as wide as the marks are apart. */
  isFullSize = false;
  private marks: THREE.Vector3[] = [];
  private readonly middle = new THREE.Matrix4();
  private anchor?: XRAnchor;
  private needsAnchor = false;

  get marked(): readonly THREE.Vector3[] {
    return this.marks;
  }

  get isDone(): boolean {
    return this.marks.length === 2;
  }

  get isAnchored(): boolean {
    return this.anchor !== undefined;
  }

  /** The height in the room at which the world stands: that of the marks or, at full size, of the floor. */
  get base(): number {
    return this.isFullSize ? 0 : this.middle.elements[13];
  }

  restart(): void {
    this.anchor?.delete();
    this.anchor = undefined;
    this.marks = [];
  }

  /** Gives false for a second mark that is too near the first to say a direction. */
  mark(point: THREE.Vector3): boolean {
    const [first] = this.marks;
    if (this.marks.length === 1 && Math.hypot(point.x - first.x, point.z - first.z) < 0.2) return false;
    this.marks.push(point.clone());
    if (!this.isDone) return true;
    const east = point.clone().sub(first);
    this.middle.makeRotationAxis(roomUp, Math.atan2(-east.z, east.x)).setPosition(first.clone().lerp(point, 0.5));
    this.needsAnchor = true;
    return true;
  }

  /** A headset corrects its idea of the room as it goes, and its anchors follow. */
  follow(frame: XRFrame, space: XRReferenceSpace): void {
    if (this.needsAnchor) {
      this.needsAnchor = false;
      const { marks } = this;
      const [at, turn] = [new THREE.Vector3().setFromMatrixPosition(this.middle), new THREE.Quaternion().setFromRotationMatrix(this.middle)];
      const pose = new XRRigidTransform({ x: at.x, y: at.y, z: at.z }, { x: turn.x, y: turn.y, z: turn.z, w: turn.w });
      // Without anchors it still stands, as well as the headset tracks.
      frame.createAnchor?.(pose, space)?.then((anchor) => (marks === this.marks ? (this.anchor = anchor) : anchor.delete()), () => {});
    }
    const pose = this.anchor && frame.trackedAnchors?.has(this.anchor) ? frame.getPose(this.anchor.anchorSpace, space) : undefined;
    if (pose) this.middle.fromArray(pose.transform.matrix);
  }

  /** From the room to the world. */
  worldFromRoom({ at, size }: Place["overview"]): THREE.Matrix4 {
    const scale = this.isFullSize ? 1 : size / this.marks[0].distanceTo(this.marks[1]);
    const foot = this.middle.clone();
    foot.elements[13] = this.base;
    return new THREE.Matrix4().compose(new THREE.Vector3(...at), upright, new THREE.Vector3().setScalar(scale)).multiply(foot.invert());
  }
}

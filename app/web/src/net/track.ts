import { Quaternion, Vector3 } from "three";

export interface Sample {
  clock: number;
  position: Vector3;
  rotation: Quaternion;
}

const keptSamples = 10;
/** In milliseconds, as all times here are. */
const furthestGuess = 500;
const easing = 120;

/** Where something has been at the last few snapshots, and so where to show it at any moment near those. */
export class Track {
  /** As of the last call of `moveTo` or, before any, of the first sample. */
  readonly position = new Vector3();
  readonly rotation = new Quaternion();
  private samples: Sample[] = [];
  private shownAt?: number;
  /** Where it was shown before it was carried. */
  private readonly own = { position: new Vector3(), rotation: new Quaternion() };
  /** What is left to ease out of the jumps that news has made. */
  private readonly shift = new Vector3();
  private readonly twist = new Quaternion();

  /** `previous` is the clock of the snapshot before. If it was not in that, it stood still until then. */
  add(clock: number, previous: number, position: Vector3, rotation: Quaternion): void {
    const last = this.samples.at(-1);
    if (!last) this.show(position, rotation);
    if (last && last.clock < previous) this.samples.push({ ...last, clock: previous });
    this.samples = [...this.samples.slice(1 - keptSamples), { clock, position, rotation }];
    if (this.shownAt !== undefined && last && this.shownAt > last.clock) this.easeFrom(this.own.position, this.own.rotation, clock);
  }

  /** It is shown there for now, and glides to where it belongs. */
  easeFrom(position: Vector3, rotation: Quaternion, latest: number): void {
    this.sample(this.shownAt ?? latest, latest);
    this.shift.subVectors(position, this.position);
    this.twist.copy(this.rotation).invert().premultiply(rotation);
    this.show(position, rotation);
  }

  /** For this frame, it goes with something that is turned about `pivot` and moved from there to `place`. */
  carry(pivot: Vector3, turn: Quaternion, place: Vector3): void {
    this.position.sub(pivot).applyQuaternion(turn).add(place);
    this.rotation.premultiply(turn);
  }

  /** It goes to its next sample at once, because it has been put somewhere else. */
  forget(): void {
    this.samples = [];
    this.shift.set(0, 0, 0);
    this.twist.identity();
  }

  get last(): Vector3 | undefined {
    return this.samples.at(-1)?.position;
  }

  /** Beyond `latest`, the clock of the newest snapshot, it goes on as it was going. */
  moveTo(clock: number, latest: number): void {
    const left = Math.exp(-Math.max(clock - (this.shownAt ?? clock), 0) / easing);
    this.shownAt = clock;
    this.sample(clock, latest);
    this.position.add(this.shift.multiplyScalar(left));
    this.rotation.premultiply(this.twist.slerp(noTurn, 1 - left));
    this.show(this.position, this.rotation);
  }

  private show(position: Vector3, rotation: Quaternion): void {
    this.own.position.copy(this.position.copy(position));
    this.own.rotation.copy(this.rotation.copy(rotation));
  }

  private sample(clock: number, latest: number): void {
    const { samples } = this;
    if (samples.length === 0) return;
    let next = samples.length - 1;
    while (next > 1 && samples[next - 1].clock > clock) next -= 1;
    const [from, to] = [samples[Math.max(next - 1, 0)], samples[next]];
    this.blend(from, to, Math.min(clock, to.clock < latest ? to.clock : latest + furthestGuess));
  }

  /** `until` may be after both. */
  protected blend(from: Sample, to: Sample, until: number): void {
    const share = to.clock > from.clock ? Math.max((until - from.clock) / (to.clock - from.clock), 0) : 0;
    this.position.lerpVectors(from.position, to.position, share);
    this.rotation.slerpQuaternions(from.rotation, to.rotation, share).normalize();
  }
}

const noTurn = new Quaternion();

import { Quaternion, Vector3 } from "three";
import { Connection } from "./connection";
import { Foresight } from "./foresight";
import type { Message, Place, Pose, Request, Snapshot, State } from "./protocol";
import { Part, readThings, type Thing } from "./things";
import { Track } from "./track";

type Listeners = { [Type in Message["type"]]?: ((message: Extract<Message, { type: Type }>) => void)[] };

const emptyState = (): State => ({ clock: 0, tick: 0, pace: 0, ack: 0, values: {}, levels: {} });

/** All that this page knows of its class. */
export class Session {
  readonly connection: Connection;
  place?: Place;
  state = emptyState();
  readonly things = new Map<number, Thing>();
  readonly tracks = new Map<number, Track>();
  readonly eye = new Track();
  readonly body = new Track();
  /** The clock of the newest whole step of the things. */
  latest = 0;
  /** From a request to the snapshot that has it, in milliseconds. */
  roundTrip = 30;
  /** When the last snapshot came, by `performance.now()`. */
  heardAt = 0;
  private readonly foresight = new Foresight();
  private readonly listeners: Listeners = {};
  private timed?: { seq: number; at: number };
  /** The server's clock, less this page's, by the snapshots that came quickest. */
  private offset = -Infinity;
  private lateness = 0;

  constructor(hello: Request) {
    this.connection = new Connection(hello, (message, body) => this.take(message, body));
  }

  on<Type extends Message["type"]>(type: Type, listener: (message: Extract<Message, { type: Type }>) => void): void {
    ((this.listeners[type] ??= []) as (typeof listener)[]).push(listener);
  }

  /** Sends what changes the world, and gives its number. */
  act(request: Request): number {
    const seq = this.connection.send(request);
    if (this.state.pace > 0) this.timed ??= { seq, at: performance.now() };
    if (request.type === "control") this.foresight.setControl(request.name!, request.value!, this.arrivalOf(performance.now()));
    return seq;
  }

  /** Moves every track to where it is to be shown now: others a little in the past, and one's own vehicle ahead of the snapshots. */
  animate(now: number): void {
    const past = now + this.offset - 65 - Math.min(this.lateness, 300);
    const seat = this.place?.own ? this.place.seat : undefined;
    const parts = [this.eye, this.body];
    for (const [id, track] of this.tracks) {
      if (this.things.get(id)?.object === seat?.object) parts.push(track);
      else track.moveTo(past, this.latest);
    }
    for (const track of [...parts, this.foresight]) track.moveTo(seat ? this.arrivalOf(now) : past, this.latest);
    if (!seat) return;
    const turn = this.body.rotation.clone().invert().premultiply(this.foresight.rotation);
    const pivot = this.body.position.clone();
    for (const track of parts) track.carry(pivot, turn, this.foresight.position);
  }

  trackOf(serial: number): Track | undefined {
    for (const [id, thing] of this.things) {
      if (thing.serial === serial) return this.tracks.get(id);
    }
    return undefined;
  }

  /** The server's clock when it gets what is sent now. */
  private arrivalOf(now: number): number {
    return now + this.offset + this.roundTrip;
  }

  private take(message: Message, body: ArrayBuffer): void {
    if (message.type === "place" || message.type === "nowhere") {
      this.place = message.type === "place" ? message : undefined;
      this.state = emptyState();
      this.timed = undefined;
      this.offset = -Infinity;
      this.foresight.releaseControls();
      this.clear();
    } else if (message.type === "snapshot") {
      this.update(message, body);
    }
    for (const listener of this.listeners[message.type] ?? []) (listener as (message: Message) => void)(message);
  }

  private clear(): void {
    this.things.clear();
    this.tracks.clear();
    for (const track of [this.eye, this.body, this.foresight]) track.forget();
  }

  private update(news: Snapshot, body: ArrayBuffer): void {
    const { values, levels } = this.state;
    this.state = { ...this.state, ...news, values: { ...values, ...news.values }, levels: { ...levels, ...news.levels } };
    const { clock, ack, pace } = this.state;
    this.heardAt = performance.now();
    if (this.timed && ack >= this.timed.seq) this.roundTrip += (Math.min(this.heardAt - this.timed.at, 600) - this.roundTrip) * 0.3;
    if (this.timed && (ack >= this.timed.seq || pace === 0)) this.timed = undefined;
    if (news.echo) return;

    // It sinks slowly, because a host that is too busy lets its clock fall behind.
    this.offset = Math.max(clock - this.heardAt, this.offset - 1 - (this.lateness > 300 ? 20 : 0));
    this.lateness = Math.max(this.offset - (clock - this.heardAt), this.lateness * 0.97);
    if (news.whole) this.clear();
    for (const id of readThings(body, this.things)) this.follow(id, this.things.get(id)!);
    for (const id of this.tracks.keys()) {
      if (!this.things.has(id)) this.tracks.delete(id);
    }
    this.foresight.reflexes = this.state.reflexes ?? {};
    this.foresight.pace = pace;
    for (const [track, pose] of [[this.eye, this.state.eye], [this.body, this.state.body], [this.foresight, this.state.body]] as [Track, Pose?][]) {
      if (pose) this.extend(track, new Vector3().fromArray(pose), new Quaternion().fromArray(pose, 3), Infinity);
    }
    this.latest = clock;
  }

  private follow(id: number, { serial, numbers }: Thing): void {
    const track = this.tracks.get(id) ?? new Track();
    this.tracks.set(id, track);
    const position = new Vector3().fromArray(numbers, Part.X).divideScalar(serial ? 100 : 2000);
    // An agent that goes half across its habitat in one step has come in over the other edge.
    this.extend(track, position, new Quaternion().fromArray(numbers, Part.TurnX), serial ? (this.place?.overview.size ?? 0) / 3 : Infinity);
  }

  private extend(track: Track, position: Vector3, rotation: Quaternion, longestStep: number): void {
    if (track.last && track.last.distanceTo(position) > Math.min(longestStep, 60 * Math.max(this.state.pace, 1))) track.forget();
    track.add(this.state.clock, this.latest, position, rotation.normalize());
  }
}

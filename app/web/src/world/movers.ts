import * as THREE from "three";
import type { Session } from "../net/session";
import { Part } from "../net/things";
import { Batches } from "./batches";
import type { Lamp } from "./lamps";
import type { Piece, Sights } from "./sights";

/** A model that is made anew for each step, as a field's is, is fetched no more often than this. */
const millisecondsBetweenModels = 1500;

/** All that moves or changes. */
export class Movers extends Batches {
  lamps: Lamp[] = [];
  private readonly shown = new Map<number, { model: number; wanted: number; askedAt: number }>();

  constructor(private readonly sights: Sights) {
    super();
  }

  show(session: Session, eye: THREE.Vector3, now: number): void {
    this.lamps = [];
    this.begin(eye);
    for (const id of this.shown.keys()) {
      if (!session.things.has(id)) this.shown.delete(id);
    }
    for (const [id, thing] of session.things) {
      const { position, rotation } = session.tracks.get(id)!;
      const { numbers } = thing;
      const scale = numbers[Part.Scale] / 1000;
      const distance = position.distanceTo(eye);
      if (distance < numbers[Part.Nearest] || (numbers[Part.Furthest] > 0 && distance >= numbers[Part.Furthest])) continue;
      if (numbers[Part.Model] > 0) this.put(this.piecesOf(id, numbers[Part.Model], now), position, rotation, scale);
      else this.lamps.push({ position, way: new THREE.Vector3(0, 1, 0).applyQuaternion(rotation), colour: new THREE.Color(numbers[Part.Tint]), radius: scale });
    }
    this.end();
  }

  /** It keeps the model that it had until the next has come. One that was asked for too late comes empty. */
  private piecesOf(id: number, model: number, now: number): Piece[] {
    const state = this.shown.get(id) ?? { model, wanted: model, askedAt: now };
    this.shown.set(id, state);
    if (this.sights.has(model)) state.wanted = model;
    const pieces = this.sights.model(state.wanted);
    if (pieces) {
      if (pieces.length > 0) state.model = state.wanted;
      if (now > state.askedAt + millisecondsBetweenModels) Object.assign(state, { wanted: model, askedAt: now });
    }
    return this.sights.model(state.model) ?? [];
  }
}

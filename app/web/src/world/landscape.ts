import * as THREE from "three";
import type { Point } from "../net/protocol";
import { Batches } from "./batches";
import type { Lamp } from "./lamps";
import type { MeshHead, Sights } from "./sights";

interface Sight {
  tiles: string[];
  /** A pose, a scale and a model. */
  copies: number[][];
  lamps: { at: Point; way: Point; colour: Point; radius: number }[];
  altitude: number;
}

interface TileHead {
  name: string;
  origin: Point;
  mesh: MeshHead;
  stands: { forms: number[]; size: number; copies: number }[];
}

interface Tile {
  mesh: THREE.Mesh;
  /** For each plant: its foot, its reach, and a quaternion whose squared length is its scale. */
  stands: { forms: number[]; size: number; numbers: Float32Array }[];
}

const tilesAtOnce = 48;
const spareTiles = 200;

/** The ground, its plants, and all that stands still. It is swapped whole, so it never has a hole. */
export class Landscape extends THREE.Group {
  lamps: Lamp[] = [];
  /** How much of their reach plants keep. */
  lushness = 1;
  readonly ground = new THREE.Group();
  private readonly batches = new Batches();
  private readonly tiles = new Map<string, Tile>();
  private sight?: Sight;
  private readonly seenFrom = new THREE.Vector3(Infinity);
  private isLoading = false;

  constructor(private readonly sights: Sights) {
    super();
    this.add(this.ground, this.batches);
  }

  get isSettled(): boolean {
    return this.sight !== undefined && !this.isLoading;
  }

  /** Fetches what is seen from an eye, once that has moved enough. */
  async follow(eye: THREE.Vector3): Promise<void> {
    if (this.isLoading || eye.distanceTo(this.seenFrom) < 15 + Math.max(this.sight?.altitude ?? 0, 0) / 3) return;
    const from = eye.clone();
    this.isLoading = true;
    try {
      const { head } = await this.sights.fetch<Sight>("view", from.toArray().map((part) => part.toFixed(1)));
      const missing = head.tiles.filter((name) => !this.tiles.has(name));
      while (missing.length > 0) await this.load(missing.splice(0, tilesAtOnce));
      const isComplete = (): boolean => head.copies.every((copy) => this.sights.has(copy[8]));
      // What replaces something has to be there first.
      for (const copy of head.copies) this.sights.model(copy[8]);
      while (this.sight && !isComplete() && (await this.sights.loadWanted()));
      this.sight = head;
      this.seenFrom.copy(from);
      this.swap(head);
    } finally {
      this.isLoading = false;
    }
  }

  /** Puts the copies and the plants in place, with the models that there are by now. */
  fill(): void {
    const position = new THREE.Vector3();
    const rotation = new THREE.Quaternion();
    this.batches.begin(this.sight ? this.seenFrom : position);
    for (const copy of this.sight?.copies ?? []) {
      this.batches.put(this.sights.model(copy[8]) ?? [], position.fromArray(copy), rotation.fromArray(copy, 3).normalize(), copy[7]);
    }
    for (const tile of this.sight?.tiles.map((name) => this.tiles.get(name)) ?? []) {
      for (const { forms, size, numbers } of tile?.stands ?? []) {
        for (let at = 0; at < numbers.length; at += 8) {
          const distance = position.fromArray(numbers, at).add(tile!.mesh.position).distanceTo(this.seenFrom) / this.lushness;
          if (distance > numbers[at + 3]) continue;
          const scale = rotation.fromArray(numbers, at + 4).lengthSq();
          const form = forms[distance < 5 * size ? 0 : distance < 18 * size ? 1 : 2];
          this.batches.put(this.sights.model(form) ?? [], position, rotation.normalize(), scale);
        }
      }
    }
    this.batches.end();
  }

  private async load(names: string[]): Promise<void> {
    const { head, reader } = await this.sights.fetch<{ tiles: TileHead[] }>("tiles", names);
    for (const tile of head.tiles) {
      const { geometry, material } = this.sights.read(tile.mesh, reader);
      const mesh = new THREE.Mesh(geometry, material);
      mesh.position.fromArray(tile.origin);
      mesh.receiveShadow = true;
      const stands = tile.stands.map(({ forms, size, copies }) => ({ forms, size, numbers: reader.take(Float32Array, 8 * copies) }));
      this.tiles.set(tile.name, { mesh, stands });
    }
  }

  private swap(sight: Sight): void {
    this.ground.clear();
    const shown = new Set(sight.tiles);
    for (const [name, tile] of this.tiles) {
      if (shown.has(name)) {
        this.ground.add(tile.mesh);
      } else if (this.tiles.size > shown.size + spareTiles) {
        tile.mesh.geometry.dispose();
        this.tiles.delete(name);
      }
    }
    this.lamps = sight.lamps.map(({ at, way, colour, radius }) => ({
      position: new THREE.Vector3(...at),
      way: new THREE.Vector3(...way),
      colour: new THREE.Color().setRGB(...colour, THREE.SRGBColorSpace),
      radius,
    }));
    this.fill();
  }
}

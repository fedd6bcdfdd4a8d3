import * as THREE from "three";
import type { Connection } from "../net/connection";
import { readPacket } from "../net/protocol";

export interface MeshHead {
  vertices: number;
  indices: number;
  finish: number;
  twoSided: boolean;
  texture?: number;
}

export interface Piece {
  geometry: THREE.BufferGeometry;
  material: THREE.Material;
}

const enum Finish { Matte, Gloss, Gravel, Foliage, Glow, Blade, Paved }
const mostAtOnce = 48;
const linear = Uint16Array.from({ length: 256 }, (_, byte) => new THREE.Color().setRGB(byte / 255, 0, 0, THREE.SRGBColorSpace).r * 65535);

/** Goes through a packet's body, in the order of its head. */
export class Reader {
  private at = 0;
  constructor(private readonly body: ArrayBuffer) {}

  take<List extends { byteLength: number }>(Kind: new (body: ArrayBuffer, at: number, count: number) => List, count: number): List {
    const list = new Kind(this.body, this.at, count);
    this.at += list.byteLength;
    return list;
  }
}

/** Fetches what the world is drawn from, and keeps its models. */
export class Sights {
  /** Whatever is beyond these is cut away. */
  readonly edges: THREE.Plane[] = [];
  private readonly models = new Map<number, { pieces: Piece[]; usedAt: number }>();
  private readonly materials = new Map<string, THREE.Material>();
  private readonly wanted = new Set<number>();
  private isLoading = false;

  constructor(private readonly connection: Connection) {}

  get isSettled(): boolean {
    return !this.isLoading && this.wanted.size === 0;
  }

  async fetch<Head>(what: string, of: (string | number)[]): Promise<{ head: Head; reader: Reader }> {
    const { head, body } = readPacket<Head>(await (await this.get(what, of)).arrayBuffer());
    return { head, reader: new Reader(body) };
  }

  /** Nothing until it has come, which asking for it sets off. */
  model(id: number): Piece[] | undefined {
    const known = this.models.get(id);
    if (known) known.usedAt = performance.now();
    else this.wanted.add(id);
    return known?.pieces;
  }

  has(id: number): boolean {
    return this.models.has(id);
  }

  /** Fetches some of the models that have been asked for. Gives whether any have come. */
  async loadWanted(): Promise<boolean> {
    if (this.isLoading || this.wanted.size === 0) return false;
    const ids = [...this.wanted].slice(0, mostAtOnce);
    this.isLoading = true;
    try {
      const { head, reader } = await this.fetch<{ models: { id: number; meshes: MeshHead[] }[] }>("models", ids);
      const found = new Map(head.models.map(({ id, meshes }) => [id, meshes.map((mesh) => this.read(mesh, reader))]));
      for (const id of ids) {
        this.models.set(id, { pieces: found.get(id) ?? [], usedAt: performance.now() });
        this.wanted.delete(id);
      }
      return true;
    } finally {
      this.isLoading = false;
    }
  }

  /** Frees those that nothing has asked for since a time. */
  forgetOlderThan(time: number): void {
    for (const [id, { pieces, usedAt }] of this.models) {
      if (usedAt >= time) continue;
      for (const piece of pieces) piece.geometry.dispose();
      this.models.delete(id);
    }
  }

  read(head: MeshHead, reader: Reader): Piece {
    const geometry = new THREE.BufferGeometry();
    geometry.setAttribute("position", new THREE.BufferAttribute(reader.take(Float32Array, 3 * head.vertices), 3));
    const normals = new THREE.InterleavedBuffer(reader.take(Int8Array, 4 * head.vertices), 4);
    geometry.setAttribute("normal", new THREE.InterleavedBufferAttribute(normals, 3, 0, true));
    const colours = Uint16Array.from(reader.take(Uint8Array, 4 * head.vertices), (byte) => linear[byte]);
    geometry.setAttribute("color", new THREE.BufferAttribute(colours, 4, true));
    geometry.setIndex(new THREE.BufferAttribute(reader.take(Uint32Array, head.indices), 1));
    if (head.texture) geometry.setAttribute("uv", new THREE.BufferAttribute(reader.take(Float32Array, 2 * head.vertices), 2));
    geometry.computeBoundingSphere();
    return { geometry, material: this.materialFor(head) };
  }

  private async get(what: string, of: (string | number)[]): Promise<Response> {
    const reply = await fetch(`sights/${what}?of=${of.join(",")}`, { headers: { Authorization: `Bearer ${this.connection.key}` } });
    if (!reply.ok) throw new Error(`${what}: ${reply.status}`);
    return reply;
  }

  private materialFor({ finish, twoSided, texture }: MeshHead): THREE.Material {
    const key = [finish, twoSided, texture].join();
    const known = this.materials.get(key);
    if (known) return known;
    const kind: Finish = finish;
    const settings = { vertexColors: true, side: twoSided || kind === Finish.Blade ? THREE.DoubleSide : THREE.FrontSide, clippingPlanes: this.edges };
    const material =
      kind === Finish.Glow ? new THREE.MeshBasicMaterial(settings)
      : kind === Finish.Gloss ? new THREE.MeshPhongMaterial({ ...settings, shininess: 60, specular: 0x333333 })
      : new THREE.MeshLambertMaterial(settings);
    this.materials.set(key, material);
    if (texture) this.paint(material, texture).catch(() => this.materials.delete(key));
    return material;
  }

  private async paint(material: THREE.Material & { map: THREE.Texture | null }, id: number): Promise<void> {
    const map = new THREE.Texture(await createImageBitmap(await (await this.get("texture", [id])).blob(), { premultiplyAlpha: "none" }));
    Object.assign(map, { flipY: false, wrapS: THREE.RepeatWrapping, wrapT: THREE.RepeatWrapping, colorSpace: THREE.SRGBColorSpace, anisotropy: 4, needsUpdate: true });
    Object.assign(material, { map, alphaTest: 0.5, needsUpdate: true });
  }
}

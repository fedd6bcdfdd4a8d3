import { unzlibSync } from "three/addons/libs/fflate.module.js";

export const enum Part { Model, X, Y, Z, TurnX, TurnY, TurnZ, TurnW, Scale, Tint, Nearest, Furthest, Count }

/** An instance of a model, or a lamp if its model is 0, in the whole numbers that are sent. */
export interface Thing {
  object: string;
  serial: number;
  numbers: Float64Array;
}

/** Applies a snapshot's body. Gives the numbers of those that are new or have changed. */
export function readThings(body: ArrayBuffer, things: Map<number, Thing>): number[] {
  if (body.byteLength === 0) return [];
  const bytes = unzlibSync(new Uint8Array(body));
  let at = 0;
  // Not with shifts, which would stop at 32 bits.
  const next = (): number => {
    let bits = 0;
    for (let weight = 1, byte = 128; byte >= 128; weight *= 128) {
      byte = bytes[at++];
      bits += (byte % 128) * weight;
    }
    return bits % 2 === 0 ? bits / 2 : -(bits + 1) / 2;
  };
  const forEachListed = (visit: (id: number) => void): void => {
    for (let left = next(), id = 0; left > 0; left -= 1) visit((id += next()));
  };

  forEachListed((id) => things.delete(id));
  forEachListed((id) => {
    const serial = next();
    const length = next();
    things.set(id, { object: new TextDecoder().decode(bytes.subarray(at, (at += length))), serial, numbers: new Float64Array(Part.Count) });
  });
  const changed: number[] = [];
  forEachListed((id) => changed.push(id));
  const rows = changed.map((id) => things.get(id)!.numbers);
  for (let part: number = Part.Model; part < Number(Part.Count); part += 1) {
    for (const row of rows) row[part] += next();
  }
  return changed;
}

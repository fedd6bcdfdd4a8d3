import * as THREE from "three";
import type { Piece } from "./sights";

const matrix = new THREE.Matrix4();
const local = new THREE.Vector3();
const size = new THREE.Vector3();

/** Draws all the copies of each model at once. They are kept relative to a place near the eye, so floats are enough. */
export class Batches extends THREE.Group {
  private readonly meshes = new Map<Piece, THREE.InstancedMesh>();

  begin(origin: THREE.Vector3): void {
    this.position.copy(origin);
    for (const mesh of this.meshes.values()) mesh.count = 0;
  }

  put(pieces: Piece[], position: THREE.Vector3, rotation: THREE.Quaternion, scale: number): void {
    matrix.compose(local.subVectors(position, this.position), rotation, size.setScalar(scale));
    for (const piece of pieces) {
      const mesh = this.withRoom(piece);
      mesh.setMatrixAt(mesh.count++, matrix);
    }
  }

  end(): void {
    for (const [piece, mesh] of this.meshes) {
      mesh.instanceMatrix.needsUpdate = true;
      if (mesh.count === 0) this.drop(piece, mesh);
    }
  }

  private drop(piece: Piece, mesh: THREE.InstancedMesh): void {
    mesh.removeFromParent().dispose();
    this.meshes.delete(piece);
  }

  private withRoom(piece: Piece): THREE.InstancedMesh {
    const old = this.meshes.get(piece);
    if (old && old.count < old.instanceMatrix.count) return old;
    const mesh = new THREE.InstancedMesh(piece.geometry, piece.material, 4 * (old?.count ?? 1));
    Object.assign(mesh, { count: old?.count ?? 0, frustumCulled: false, castShadow: true, receiveShadow: true });
    if (old) {
      mesh.instanceMatrix.array.set(old.instanceMatrix.array);
      this.drop(piece, old);
    }
    this.meshes.set(piece, mesh);
    this.add(mesh);
    return mesh;
  }
}

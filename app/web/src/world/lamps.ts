import * as THREE from "three";

export interface Lamp {
  position: THREE.Vector3;
  way: THREE.Vector3;
  colour: THREE.Color;
  radius: number;
}

const mostLamps = 2000;
/** So that a signal reads from far away. */
const leastAngle = 0.0022;

/** Lights that are looked at. */
export class Lamps extends THREE.InstancedMesh {
  constructor(edges: THREE.Plane[]) {
    super(new THREE.IcosahedronGeometry(1, 1), new THREE.MeshBasicMaterial({ fog: false, clippingPlanes: edges }), mostLamps);
    this.frustumCulled = false;
    this.setColorAt(0, new THREE.Color());
  }

  show(lamps: Lamp[], eye: THREE.Vector3): void {
    const matrix = new THREE.Matrix4();
    const away = new THREE.Vector3();
    this.position.copy(eye);
    this.count = 0;
    for (const { position, way, colour, radius } of lamps) {
      if (away.subVectors(position, eye).dot(way) > 0 || this.count === mostLamps) continue;
      const size = Math.max(radius, away.length() * leastAngle);
      this.setMatrixAt(this.count, matrix.makeScale(size, size, size).setPosition(away));
      this.setColorAt(this.count++, colour);
    }
    this.instanceMatrix.needsUpdate = true;
    this.instanceColor!.needsUpdate = true;
  }
}

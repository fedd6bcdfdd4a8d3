import * as THREE from "three";
import type { Outline, Point } from "../net/protocol";

const mostOutlines = 32;
const mostCorners = 16;
const wallThickness = 0.1;
/** A surface this near to the world's base is what the world stands on. */
const sameLevel = 0.08;

interface Shape {
  isSurface: boolean;
  corners: THREE.Vector3[];
  top: number;
}

function planeShape(plane: XRPlane, pose: THREE.Matrix4): Shape | undefined {
  const label = plane.semanticLabel ?? "";
  const points = plane.polygon.map(({ x, y, z }) => new THREE.Vector3(x, y, z).applyMatrix4(pose));
  const top = Math.max(...points.map(({ y }) => y));
  const normal = new THREE.Vector3(0, 1, 0).transformDirection(pose);
  if (points.length < 3 || label === "floor" || label === "ceiling") return undefined;
  if (Math.abs(normal.y) > 0.7) {
    const isTable = label === "table" || label === "desk" || (label === "" && top > 0.4 && top < 1.3);
    const stride = Math.ceil(points.length / mostCorners);
    return isTable || label !== "" ? { isSurface: isTable, corners: points.filter((_, index) => index % stride === 0), top } : undefined;
  }
  const along = new THREE.Vector3(normal.z, 0, -normal.x);
  points.sort((a, b) => a.dot(along) - b.dot(along));
  const beside = (point: THREE.Vector3, side: number): THREE.Vector3 => point.clone().addScaledVector(normal, (side * wallThickness) / 2);
  return { isSurface: false, corners: [beside(points[0], 1), beside(points.at(-1)!, 1), beside(points.at(-1)!, -1), beside(points[0], -1)], top };
}

/** A piece of furniture is the box round it. */
function meshShape(mesh: XRMesh, pose: THREE.Matrix4): Shape | undefined {
  if (["", "global mesh", "table", "desk", "floor", "ceiling"].includes(mesh.semanticLabel ?? "")) return undefined;
  const { min, max } = new THREE.Box3().setFromArray(mesh.vertices);
  const all = [0, 1, 2, 3, 4, 5, 6, 7].map((bits) => new THREE.Vector3(bits & 1 ? max.x : min.x, bits & 2 ? max.y : min.y, bits & 4 ? max.z : min.z).applyMatrix4(pose));
  const corners = all.sort((a, b) => b.y - a.y).slice(0, 4);
  const middle = corners.reduce((sum, corner) => sum.add(corner), new THREE.Vector3()).divideScalar(4);
  const angleOf = ({ x, z }: THREE.Vector3): number => Math.atan2(z - middle.z, x - middle.x);
  return { isSurface: false, top: corners[0].y, corners: corners.sort((a, b) => angleOf(a) - angleOf(b)) };
}

/** What the headset has found of the room, in the world's space. `base` is the height at which that stands. */
export function outlinesOf(frame: XRFrame, space: XRReferenceSpace, worldFromRoom: THREE.Matrix4, base: number): Outline[] {
  const shapes: Shape[] = [];
  const add = <Found>(found: Found, own: XRSpace, shapeOf: (found: Found, pose: THREE.Matrix4) => Shape | undefined): void => {
    const pose = frame.getPose(own, space);
    const shape = pose && shapeOf(found, new THREE.Matrix4().fromArray(pose.transform.matrix));
    // A chair under the table is in nobody's way.
    if (shape && shape.top > base + (shape.isSurface ? -sameLevel : 0.02)) shapes.push(shape);
  };
  frame.detectedPlanes?.forEach((plane) => add(plane, plane.planeSpace, planeShape));
  frame.detectedMeshes?.forEach((mesh) => add(mesh, mesh.meshSpace, meshShape));
  return shapes
    .sort((a, b) => Number(b.isSurface) - Number(a.isSurface))
    .slice(0, mostOutlines)
    .map(({ isSurface, corners, top }) => ({
      surface: isSurface,
      // On the table that the world stands on, agents keep to the world's own hills and hollows.
      corners: corners.map(({ x, z }) => new THREE.Vector3(x, top < base + sameLevel ? base - 10 : top, z).applyMatrix4(worldFromRoom))
        .map((corner) => corner.toArray().map((part) => Math.round(part * 100) / 100) as Point),
    }));
}

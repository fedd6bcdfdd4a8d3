import * as THREE from "three";
import type { View } from "../world/view";
import type { Hand } from "./hand";

const radiansPerPixel = 0.005;

/** Makes the mouse and fingers on the picture carry agents, use tools, and turn and zoom the camera. */
export function followPointers(view: View, hand: Hand): void {
  const canvas = view.renderer.domElement;
  const pointers = new Map<number, THREE.Vector2>();
  /** The level on which an agent is being carried, and how far over that it is lifted. */
  const level = new THREE.Plane();
  let lift = 0;
  let travelled = 0;
  const rayOf = (event: PointerEvent): THREE.Ray => view.rayThrough(event.clientX, event.clientY);
  const pick = (event: PointerEvent): ReturnType<Hand["pick"]> => (hand.tool ? undefined : hand.pick(rayOf(event), event.pointerType === "touch" ? 0.025 : 0.01));

  canvas.onpointerdown = (event) => {
    canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, new THREE.Vector2(event.clientX, event.clientY));
    travelled = 0;
    const agent = pointers.size === 1 && event.button === 0 ? pick(event) : undefined;
    if (!agent) return;
    level.setFromNormalAndCoplanarPoint(new THREE.Vector3(0, 0, 1), agent.at);
    lift = agent.size / 2;
    hand.grab(agent.serial, agent.at);
  };
  canvas.onpointermove = (event) => {
    const last = pointers.get(event.pointerId);
    if (!last) return void (canvas.style.cursor = hand.tool ? "crosshair" : pick(event) ? "grab" : "");
    const now = new THREE.Vector2(event.clientX, event.clientY);
    const other = [...pointers.values()].find((each) => each !== last);
    travelled += now.distanceTo(last);
    if (hand.isCarrying) {
      const at = rayOf(event).intersectPlane(level, new THREE.Vector3());
      if (at) hand.moveTo(at.setZ(at.z + lift));
    } else if (other) {
      view.lookout.zoomBy((last.distanceTo(other) + 1) / (now.distanceTo(other) + 1));
    } else {
      view.lookout.turn((now.x - last.x) * radiansPerPixel, (last.y - now.y) * radiansPerPixel);
    }
    last.copy(now);
  };
  canvas.onpointerup = canvas.onpointercancel = (event) => {
    if (pointers.delete(event.pointerId) && travelled < 6 && event.type === "pointerup") hand.useTool(rayOf(event));
    hand.release();
  };
  canvas.ondblclick = () => hand.tool || view.lookout.reset();
  canvas.oncontextmenu = (event) => event.preventDefault();
  canvas.onwheel = (event) => {
    event.preventDefault();
    view.lookout.zoomBy(1.15 ** Math.sign(event.deltaY));
  };
}

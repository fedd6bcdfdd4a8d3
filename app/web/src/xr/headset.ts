import * as THREE from "three";
import type { Session } from "../net/session";
import type { Driver } from "../play/driver";
import type { Hand } from "../play/hand";
import { tr } from "../text";
import { upright } from "../world/lookout";
import type { View } from "../world/view";
import { Alignment } from "./alignment";
import { Grip } from "./grip";
import { outlinesOf } from "./room";
import { rowsFor } from "./rows";
import { type Row, Sign } from "./sign";

const millisecondsBetweenRooms = 2500;

/** The page in a headset: the world on a real table or round the room, or the student in its cab. */
export class Headset {
  readonly alignment = new Alignment();
  readonly sign = new Sign();
  private readonly modes = new Set<XRSessionMode>();
  private readonly grips: Grip[];
  private readonly props = new THREE.Group();
  private readonly firstMark = new THREE.Mesh(new THREE.SphereGeometry(0.012), new THREE.MeshBasicMaterial({ color: 0x4cc27f }));
  private mode?: XRSessionMode;
  private isSignPlaced = false;
  private message = { text: "", until: 0 };
  private room = { sent: "[]", at: 0 };
  private signedAt = 0;

  constructor(
    private readonly session: Session,
    private readonly view: View,
    private readonly hand: Hand,
    private readonly driver: Driver,
  ) {
    for (const mode of ["immersive-ar", "immersive-vr"] as const) navigator.xr?.isSessionSupported(mode).then((isSo) => isSo && this.modes.add(mode), () => {});
    const { xr } = view.renderer;
    this.grips = [0, 1].map((index) => new Grip(xr.getController(index), session, hand, driver));
    for (const grip of this.grips) {
      for (const type of ["selectstart", "squeezestart"] as const) grip.controller.addEventListener(type, () => this.press(grip));
      for (const type of ["selectend", "squeezeend", "disconnected"] as const) grip.controller.addEventListener(type, () => grip.letGo());
    }
    this.props.add(this.sign, this.firstMark, ...this.grips.map(({ controller }) => controller)).visible = false;
    view.rig.add(this.props);
    view.animators.push((now, _, frame) => frame && this.animate(now, frame));
    xr.addEventListener("sessionend", () => this.leave());
    session.on("snapshot", ({ events }) => events && this.tell(events.at(-1)!.text));
    session.on("denied", ({ text }) => this.tell(text));
    session.on("place", () => (this.room.sent = "[]"));
    session.on("refused", () => void xr.getSession()?.end());
  }

  supports(mode: XRSessionMode): boolean {
    return this.modes.has(mode);
  }

  async enter(mode: XRSessionMode): Promise<void> {
    const isMixed = mode === "immersive-ar";
    // A cab's eye is wherever the head is now. A room has a floor.
    const space = isMixed || !this.session.place?.seat ? "local-floor" : "local";
    const optionalFeatures = ["hand-tracking", ...(isMixed ? ["anchors", "plane-detection", "mesh-detection"] : [])];
    const started = await navigator.xr!.requestSession(mode, { requiredFeatures: [space], optionalFeatures });
    const { renderer, scene, daylight } = this.view;
    this.mode = mode;
    this.isSignPlaced = false;
    this.alignment.restart();
    this.props.visible = true;
    daylight.sun.castShadow = false;
    daylight.dome.visible = !isMixed;
    scene.fog = isMixed ? null : daylight.haze;
    renderer.xr.setReferenceSpaceType(space);
    await renderer.xr.setSession(started);
  }

  private leave(): void {
    const { view } = this;
    for (const grip of this.grips) grip.letGo();
    if (this.room.sent !== "[]") setTimeout(() => this.sendRoom([]), millisecondsBetweenRooms);
    this.mode = view.detailAt = undefined;
    this.driver.router.handInputs.clear();
    this.props.visible = false;
    view.world.visible = view.daylight.dome.visible = true;
    view.scene.fog = view.daylight.haze;
    view.sights.edges.length = 0;
    view.camera.scale.setScalar(1);
    this.stand(new THREE.Matrix4());
  }

  private get isAligning(): boolean {
    return this.mode === "immersive-ar" && !this.alignment.isDone;
  }

  private tell(text: string): void {
    this.message = { text, until: performance.now() + 6000 };
  }

  private press(grip: Grip): void {
    if (grip.isHolding) return;
    if (this.isAligning) {
      if (!this.alignment.mark(grip.controller.position)) this.tell(tr("The two marks have to be at least 20 cm apart."));
    } else if (!(this.mode === "immersive-vr" && grip.takeLever()) && !this.sign.press(grip.ray)) {
      grip.point();
    }
  }

  private stand(worldFromRoom: THREE.Matrix4): void {
    const { rig } = this.view;
    worldFromRoom.decompose(rig.position, rig.quaternion, rig.scale);
    rig.updateMatrixWorld(true);
  }

  private animate(now: number, frame: XRFrame): void {
    const { session, view, alignment } = this;
    const space = view.renderer.xr.getReferenceSpace();
    const head = space && frame.getViewerPose(space)?.transform;
    if (!session.place || !space || !head) return;
    const { at, size } = session.place.overview;
    view.world.visible = !this.isAligning;
    this.firstMark.visible = this.isAligning && alignment.marked.length === 1;
    if (this.firstMark.visible) this.firstMark.position.copy(alignment.marked[0]);
    if (this.mode === "immersive-vr") {
      const eye = session.place.seat ? session.eye : { position: new THREE.Vector3(at[0], at[1] - size / 2, at[2] + size / 12), rotation: new THREE.Quaternion() };
      this.stand(new THREE.Matrix4().compose(eye.position, eye.rotation.clone().multiply(upright), new THREE.Vector3(1, 1, 1)));
    } else {
      view.detailAt = new THREE.Vector3(at[0], at[1], at[2] + (alignment.isFullSize ? 2 : size / 5));
      if (alignment.isDone) this.standInRoom(now, frame, space);
    }
    if (!this.isSignPlaced) this.placeSign(head);
    for (const grip of this.grips) grip.follow();
    this.readSticks(frame.session);
    if (now > this.signedAt + 200) this.sign.show(this.rows((this.signedAt = now)));
  }

  private standInRoom(now: number, frame: XRFrame, space: XRReferenceSpace): void {
    const { alignment, view } = this;
    const place = this.session.place!;
    const { at, size } = place.overview;
    alignment.follow(frame, space);
    const worldFromRoom = alignment.worldFromRoom(place.overview);
    this.stand(worldFromRoom);
    const sides = [[1, 0], [-1, 0], [0, 1], [0, -1]].map(([x, y]) => new THREE.Plane(new THREE.Vector3(x, y, 0), (x === 0 ? 0.38 : 0.5) * size - x * at[0] - y * at[1]));
    view.sights.edges.splice(0, 4, ...sides);
    if (now < this.room.at + millisecondsBetweenRooms || place.levels.length === 0 || this.session.state.pace === 0) return;
    this.room.at = now;
    this.sendRoom(outlinesOf(frame, space, worldFromRoom, alignment.base));
  }

  private sendRoom(outlines: ReturnType<typeof outlinesOf>): void {
    if (this.room.sent !== (this.room.sent = JSON.stringify(outlines))) this.session.connection.send({ type: "room", outlines });
  }

  /** To the left of where the student first looks. */
  private placeSign({ position, orientation }: XRRigidTransform): void {
    const { y: heading } = new THREE.Euler().setFromQuaternion(new THREE.Quaternion(orientation.x, orientation.y, orientation.z, orientation.w), "YXZ");
    this.sign.rotation.set(0, heading + 0.6, 0);
    this.sign.position.set(0, 0.12, -0.75).applyEuler(this.sign.rotation).add(position);
    this.isSignPlaced = true;
  }

  private readSticks({ inputSources }: XRSession): void {
    const inputs = this.driver.router.handInputs;
    inputs.clear();
    for (const { gamepad, handedness } of inputSources) {
      if (!gamepad || handedness === "none") continue;
      inputs.set(`pad ${handedness}x`, gamepad.axes[2] ?? 0).set(`pad ${handedness}y`, gamepad.axes[3] ?? 0);
      // Where there are levers to take hold of, that is what the triggers are for.
      if (!this.driver.router.actions.some(({ kind, controls }) => kind === "lever" && this.session.state.levers?.[controls[0]])) {
        inputs.set(handedness === "left" ? "pad lt" : "pad rt", gamepad.buttons[0]?.value ?? 0);
      }
    }
  }

  private rows(now: number): Row[] {
    const { alignment } = this;
    const message = now < this.message.until ? this.message.text : "";
    if (this.isAligning) {
      const first = tr("Everyone uses the same two marks, near the ends of a table. Touch the first with the yellow tip, and pull the trigger or pinch.");
      return [alignment.marked.length === 0 ? first : tr("Now the second mark."), message];
    }
    const inRoom = [
      { label: alignment.isFullSize ? tr("On the table") : tr("Full size"), run: () => void (alignment.isFullSize = !alignment.isFullSize) },
      { label: tr("Align again"), run: () => alignment.restart() },
    ];
    const leave = { label: tr("Leave the headset"), run: () => void this.view.renderer.xr.getSession()?.end() };
    return [[...(this.mode === "immersive-ar" ? inRoom : []), leave], ...rowsFor(this.session, this.hand, this.driver), message];
  }
}

import * as THREE from "three";
import type { Session } from "../net/session";
import { Daylight } from "./daylight";
import { Lamps } from "./lamps";
import { Landscape } from "./landscape";
import { Lookout } from "./lookout";
import { Movers } from "./movers";
import { Sights } from "./sights";

/** It is called for each frame, after the tracks have moved and before they are drawn. */
export type Animator = (now: number, seconds: number, frame?: XRFrame) => void;

/** The 3D picture. The world's axes are the scene's, with z up, and a headset's room is the rig. */
export class View {
  readonly renderer = new THREE.WebGLRenderer({ antialias: true, alpha: true, logarithmicDepthBuffer: true });
  readonly scene = new THREE.Scene();
  readonly rig = new THREE.Group();
  readonly camera = new THREE.PerspectiveCamera(45, 1, 0.05, 200_000);
  readonly daylight = new Daylight();
  readonly sights: Sights;
  readonly landscape: Landscape;
  readonly lookout: Lookout;
  readonly world = new THREE.Group();
  readonly animators: Animator[] = [];
  /** Where the ground's detail is centred, if not at the camera. */
  detailAt?: THREE.Vector3;
  private readonly movers: Movers;
  private readonly lamps: Lamps;
  private lastFrame = 0;
  private tidiedAt = 0;
  private retryAt = 0;
  private slowSeconds = 0;

  constructor(private readonly session: Session) {
    this.sights = new Sights(session.connection);
    this.landscape = new Landscape(this.sights);
    this.movers = new Movers(this.sights);
    this.lamps = new Lamps(this.sights.edges);
    this.lookout = new Lookout(session);
    this.scene.add(this.rig.add(this.camera), this.daylight, this.world.add(this.landscape, this.movers, this.lamps));
    this.scene.fog = this.daylight.haze;
    this.renderer.setPixelRatio(Math.min(devicePixelRatio, 2));
    this.renderer.shadowMap.enabled = true;
    this.renderer.localClippingEnabled = true;
    this.renderer.xr.enabled = true;
    this.renderer.setAnimationLoop((_, frame) => this.draw(performance.now(), frame));
  }

  get isSettled(): boolean {
    return this.landscape.isSettled && this.sights.isSettled;
  }

  /** Through a pixel of the page. */
  rayThrough(x: number, y: number): THREE.Ray {
    const box = this.renderer.domElement.getBoundingClientRect();
    const caster = new THREE.Raycaster();
    caster.setFromCamera(new THREE.Vector2((2 * (x - box.left)) / box.width - 1, 1 - (2 * (y - box.top)) / box.height), this.camera);
    return caster.ray;
  }

  groundUnder(ray: THREE.Ray): THREE.Vector3 | undefined {
    return new THREE.Raycaster(ray.origin, ray.direction).intersectObjects(this.landscape.ground.children)[0]?.point;
  }

  private draw(now: number, frame?: XRFrame): void {
    const seconds = Math.min((now - this.lastFrame) / 1000, 1);
    this.lastFrame = now;
    const canvas = this.renderer.domElement;
    if (!this.session.place || this.session.state.clock === 0 || (!frame && canvas.clientHeight === 0)) return;
    this.session.animate(now);
    for (const animate of this.animators) animate(now, seconds, frame);
    if (!frame) {
      const size = this.renderer.getSize(new THREE.Vector2());
      if (size.x !== canvas.clientWidth || size.y !== canvas.clientHeight) this.renderer.setSize(canvas.clientWidth, canvas.clientHeight, false);
      this.camera.aspect = canvas.clientWidth / canvas.clientHeight;
      this.lookout.place(this.camera);
      this.camera.updateProjectionMatrix();
      this.keepUp(seconds);
    }
    const eye = this.camera.getWorldPosition(new THREE.Vector3());
    this.daylight.show(this.session.state.sky, eye, this.lookout.focus, this.lookout.reach);
    this.movers.visible = this.lamps.visible = this.landscape.ground.children.length > 0;
    this.movers.show(this.session, eye, now);
    this.lamps.show([...this.movers.lamps, ...this.landscape.lamps], eye);
    // From outside, the ground is finest near what is looked at.
    this.load(this.detailAt ?? (frame ? eye : eye.clone().lerp(this.lookout.focus, 0.8)), now);
    this.renderer.render(this.scene, this.camera);
  }

  private load(eye: THREE.Vector3, now: number): void {
    if (now < this.retryAt || !this.session.connection.isJoined) return;
    const later = (): void => void (this.retryAt = performance.now() + 2000);
    this.landscape.follow(eye).catch(later);
    this.sights.loadWanted().then((hasMore) => hasMore && this.landscape.fill(), later);
    if (now > this.tidiedAt + 30_000) {
      this.landscape.fill();
      this.sights.forgetOlderThan(this.tidiedAt);
      this.tidiedAt = now;
    }
  }

  /** A slow device gives up its shadows, and then plants and pixels. */
  private keepUp(seconds: number): void {
    this.slowSeconds = Math.max(this.slowSeconds + (seconds > 1 / 24 && this.isSettled ? seconds : -seconds), 0);
    if (this.slowSeconds < 3) return;
    this.slowSeconds = 0;
    if (this.daylight.sun.castShadow) {
      this.daylight.sun.castShadow = false;
    } else if (this.landscape.lushness > 0.5) {
      this.landscape.lushness *= 0.7;
      this.landscape.fill();
      this.renderer.setPixelRatio(0.8 * this.renderer.getPixelRatio());
    }
  }
}

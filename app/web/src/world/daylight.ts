import * as THREE from "three";
import type { State } from "../net/protocol";

/** The sun, the sky and the haze. */
export class Daylight extends THREE.Group {
  readonly sun = new THREE.DirectionalLight();
  readonly haze = new THREE.FogExp2(0xffffff, 0);
  readonly dome = new THREE.Mesh(
    new THREE.SphereGeometry(50, 16, 48).rotateX(Math.PI / 2),
    new THREE.MeshBasicMaterial({ vertexColors: true, side: THREE.BackSide, fog: false, depthTest: false, depthWrite: false }),
  );
  private readonly sky = new THREE.HemisphereLight();
  private readonly toSun = new THREE.Vector3(0, 0, 1);
  private shown?: State["sky"];

  constructor() {
    super();
    this.sky.position.set(0, 0, 1);
    this.dome.renderOrder = -1;
    this.dome.frustumCulled = false;
    this.dome.geometry.setAttribute("color", this.dome.geometry.attributes.position.clone());
    this.sun.castShadow = true;
    this.sun.shadow.mapSize.set(2048, 2048);
    this.add(this.sun, this.sun.target, this.sky, this.dome);
    this.light({ sun: [0.3, -0.6, 0.7], weather: "clear", haze: 30_000 });
  }

  /** Shadows fall within `reach` of the focus. */
  show(sky: State["sky"], eye: THREE.Vector3, focus: THREE.Vector3, reach: number): void {
    if (sky && sky !== this.shown) this.light((this.shown = sky));
    this.dome.position.copy(eye);
    // In steps, or the shadows' edges would crawl.
    const span = 2 ** Math.ceil(Math.log2(reach));
    this.sun.target.position.copy(focus).divideScalar(span / 4).round().multiplyScalar(span / 4);
    this.sun.position.copy(this.sun.target.position).addScaledVector(this.toSun, 3 * span);
    Object.assign(this.sun.shadow.camera, { left: -span, right: span, top: span, bottom: -span, far: 6 * span }).updateProjectionMatrix();
    this.sun.shadow.normalBias = span / 500;
  }

  private light({ sun, weather, haze }: NonNullable<State["sky"]>): void {
    const day = THREE.MathUtils.smoothstep(sun[2], -0.15, 0.2);
    const grey = weather === "clear" ? 0 : 0.85;
    const tone = (clear: number, dull: number): THREE.Color => new THREE.Color(clear).lerp(new THREE.Color(dull), grey).lerp(new THREE.Color(0x0a1020), 1 - day);
    const [horizon, zenith] = [tone(0xc4d8ea, 0xb4bac0), tone(0x4d86cf, 0x8f979f)];
    this.toSun.set(sun[0], sun[1], Math.max(sun[2], 0.05)).normalize();
    this.sun.color.set(0xffb070).lerp(new THREE.Color(0xfff4e2), THREE.MathUtils.smoothstep(sun[2], 0, 0.4));
    this.sun.intensity = 3.4 * day * (1 - grey);
    this.sky.color.set(0xcfe0f5);
    this.sky.groundColor.set(0x77786a);
    this.sky.intensity = 0.3 + day * (1.5 + 1.3 * grey);
    this.haze.color.copy(horizon);
    this.haze.density = 1.6 / haze;
    const { position, color } = this.dome.geometry.attributes;
    for (let vertex = 0; vertex < position.count; vertex += 1) {
      const { r, g, b } = horizon.clone().lerp(zenith, Math.sqrt(Math.max(position.getZ(vertex) / 50, 0)));
      color.setXYZ(vertex, r, g, b);
    }
    color.needsUpdate = true;
  }
}

// Under the iwer emulator. No real headset has been tried.

import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import test from "node:test";
import { Quaternion, Vector3 } from "three";
import { Lesson, serialOf, until } from "./lesson.js";

const emulator = join(dirname(createRequire(import.meta.url).resolve("iwer")), "../build/iwer.min.js");
const up = new Vector3(0, 1, 0);

/** A headset whose idea of the room has its own origin and heading. Its methods take and give places in the real room. */
class Wearer {
  static async join(lesson, name, origin, heading) {
    const prepare = async (context) => {
      await context.addInitScript({ path: emulator });
      await context.addInitScript(() => {
        window.device = new window.IWER.XRDevice(window.IWER.metaQuest3, { stereoEnabled: false });
        window.device.installRuntime({ forceInstall: true });
        window.device.installSEM(class {
          environmentCanvas = document.createElement("canvas");
          trackedPlanes = new Set();
          trackedMeshes = new Set();
          render() {}
        });
      });
    };
    const page = await lesson.join(name, { prepare, viewport: { width: 640, height: 400 } });
    return Object.assign(new Wearer(), { page, origin: new Vector3(...origin), turn: new Quaternion().setFromAxisAngle(up, heading) });
  }

  #own(point) {
    return new Vector3(...point).sub(this.origin).applyQuaternion(this.turn.clone().invert());
  }

  async frames() {
    const now = await this.page.evaluate(() => window.stage.view.renderer.info.render.frame);
    await until(this.page, (now) => window.stage.view.renderer.info.render.frame > now + 2, now);
  }

  /** `part` is "head" or "right". */
  async hold(part, point, target = [point[0], point[1] - 1, point[2] - 0.01]) {
    const [at, way] = [this.#own(point), this.#own(target).sub(this.#own(point)).normalize()];
    const turn = new Quaternion().setFromAxisAngle(up, Math.atan2(-way.x, -way.z)).multiply(new Quaternion().setFromAxisAngle(new Vector3(1, 0, 0), Math.asin(way.y)));
    await this.page.evaluate(([part, at, turn]) => {
      const held = part === "head" ? window.device : window.device.controllers[part];
      held.position.set(...at);
      held.quaternion.set(...turn);
    }, [part, at.toArray(), turn.toArray()]);
    await this.frames();
  }

  async trigger(value) {
    await this.page.evaluate((value) => window.device.controllers.right.updateButtonValue("trigger", value), value);
    await this.frames();
  }

  async align(...marks) {
    await this.page.getByRole("button", { name: "Mixed reality" }).click();
    await until(this.page, () => window.stage.view.renderer.xr.isPresenting);
    await this.hold("head", [0, 1.5, 0.8], [0, 0.75, 0]);
    for (const mark of marks) {
      await this.hold("right", mark);
      await this.trigger(1);
      await this.trigger(0);
    }
    await until(this.page, () => window.stage.headset.alignment.isAnchored && window.stage.view.isSettled);
  }

  async sees(serial) {
    const own = await this.page.evaluate((serial) => window.stage.view.rig.worldToLocal(window.stage.session.trackOf(serial).position.clone()).toArray(), serial);
    return new Vector3(...own).applyQuaternion(this.turn).add(this.origin);
  }

  /** Points at a button of the floating sign, and pulls the trigger. */
  async press(label) {
    const own = await until(this.page, (label) => {
      const { sign } = window.stage.headset;
      const row = sign.rows[0];
      const column = row.findIndex?.((choice) => choice.label === label) ?? -1;
      const { width } = sign.geometry.parameters;
      return column >= 0 && sign.position.clone().set(((column + 0.5) / row.length - 0.5) * width, -0.015, 0).applyMatrix4(sign.matrix).toArray();
    }, label);
    await this.hold("right", [0, 1.4, 0.7], new Vector3(...own).applyQuaternion(this.turn).add(this.origin).toArray());
    await this.trigger(1);
    await this.trigger(0);
  }

  async findPlane(label, middle, halfWidth, halfDepth, tilt = new Quaternion()) {
    await this.page.evaluate(([[x, y, z], [qx, qy, qz, qw], width, depth, label]) => {
      const corners = [[-1, -1], [1, -1], [1, 1], [-1, 1]].map(([across, along]) => new DOMPointReadOnly(across * width, 0, along * depth));
      window.device.sem.trackedPlanes.add(new window.IWER.NativePlane(new window.XRRigidTransform({ x, y, z }, { x: qx, y: qy, z: qz, w: qw }), corners, label));
    }, [this.#own(middle).toArray(), this.turn.clone().invert().multiply(tilt).toArray(), halfWidth, halfDepth, label]);
  }

  async findFurniture(label, middle, halfSide) {
    await this.page.evaluate(([[x, y, z], [qx, qy, qz, qw], half, label]) => {
      const corners = new Float32Array([0, 1, 2, 3, 4, 5, 6, 7].flatMap((bits) => [1, 2, 4].map((bit) => (bits & bit ? half : -half))));
      window.device.sem.trackedMeshes.add(new window.IWER.NativeMesh(new window.XRRigidTransform({ x, y, z }, { x: qx, y: qy, z: qz, w: qw }), corners, new Uint32Array([0, 1, 2]), label));
    }, [this.#own(middle).toArray(), this.turn.clone().invert().toArray(), halfSide, label]);
  }
}

async function eventually(wearer, isSo) {
  for (let tries = 0; !(await isSo()); tries += 1) {
    assert.ok(tries < 300, String(isSo));
    await wearer.frames();
  }
}

test("two headsets with different origins align, and one sees the frog that the other carries", () =>
  Lesson.run("pond", ["--exercise", "none"], async (lesson) => {
    const marks = [[-0.6, 0.75, 0], [0.6, 0.75, 0]];
    const ada = await Wearer.join(lesson, "Ada", [0, 0, 0], 0);
    const bo = await Wearer.join(lesson, "Bo", [2.5, 0, -1.5], 2.1);
    const requests = [];
    await bo.page.exposeFunction("heard", (request) => requests.push(request));
    await bo.page.evaluate(() => {
      const { connection } = window.stage.session;
      const send = connection.send.bind(connection);
      connection.send = (request) => (request.type === "room" && window.heard(request), send(request));
    });
    for (const wearer of [ada, bo]) await wearer.align(...marks);
    const pad = await serialOf(ada.page, "pad_4_fvtp");
    const seen = [await ada.sees(pad), await bo.sees(pad)];
    // The pond sinks between the two looks.
    assert.ok(Math.hypot(seen[0].x - seen[1].x, seen[0].z - seen[1].z) < 0.001 && seen[0].distanceTo(seen[1]) < 0.02, JSON.stringify(seen));
    // It lies 9 m east of the middle, and somewhere between the bottom and the rim of a hollow that is 3 m deep.
    const scale = 1.2 / (await bo.page.evaluate(() => window.stage.session.place.overview.size));
    assert.ok(Math.abs(seen[1].x - 9 * scale) < 0.002 && Math.abs(seen[1].y - 0.75) < 3.2 * scale, JSON.stringify([seen, scale]));
    assert.equal(await bo.page.evaluate(() => window.stage.view.daylight.dome.visible), false, "the room shows through");

    const frog = await serialOf(ada.page, "frog_1_xmqk");
    const hand = new Vector3(0.3, 1.3, 0.2);
    // It may jump away just as it is reached for.
    await eventually(ada, async () => {
      await ada.trigger(0);
      await ada.hold("right", (await ada.sees(frog)).add(new Vector3(0, 0.08, 0)).toArray());
      await ada.trigger(1);
      await ada.hold("right", hand.toArray());
      return (await ada.sees(frog)).distanceTo(hand) < 0.15;
    });
    const held = await ada.sees(frog);
    await eventually(bo, async () => (await bo.sees(frog)).distanceTo(held) < 0.003);
    await ada.trigger(0);
    await eventually(bo, async () => (await bo.sees(frog)).y < 0.85);

    await bo.findPlane("table", [0, 0.75, 0], 0.6, 0.3);
    await eventually(bo, () => requests.length > 0);
    const width = await bo.page.evaluate(() => window.stage.session.place.overview.size);
    const [{ surface, corners }] = requests[0].outlines;
    assert.ok(surface && Math.abs(corners[1][0] - corners[0][0] - width) < 0.1 && Math.abs(corners[1][1] - corners[0][1]) < 0.1);

    await bo.findPlane("wall", [0, 1.2, -0.4], 1.5, 1.2, new Quaternion().setFromAxisAngle(new Vector3(1, 0, 0), Math.PI / 2));
    await bo.findFurniture("lamp", [0.3, 0.85, 0], 0.1);
    await bo.findFurniture("couch", [0, 0.3, 0], 0.3);
    await eventually(bo, () => requests.at(-1).outlines.length >= 3);
    const extents = requests.at(-1).outlines.filter(({ surface }) => !surface).map(({ corners }) =>
      [0, 1].map((axis) => Math.round(100 * scale * (Math.max(...corners.map((at) => at[axis])) - Math.min(...corners.map((at) => at[axis]))))));
    assert.deepEqual(extents, [[300, 10], [20, 20]], "the wall and the lamp in centimetres, and nothing from under the table");
  }));

test("the world follows its anchor, and fills the room at full size", () =>
  Lesson.run("pond", ["--exercise", "none", "--paused"], async (lesson) => {
    const ada = await Wearer.join(lesson, "Ada", [0, 0, 0], 0);
    await ada.align([-0.6, 0.75, 0], [0.6, 0.75, 0]);
    const pad = await serialOf(ada.page, "pad_4_fvtp");
    const onTable = await ada.sees(pad);
    await ada.press("Full size");
    const inRoom = await ada.sees(pad);
    // It lies 9 m east of the middle, which is on the floor now.
    const above = await ada.page.evaluate((pad) => window.stage.session.trackOf(pad).position.z - window.stage.session.place.overview.at[2], pad);
    assert.ok(Math.abs(inRoom.x - 9) < 0.01 && Math.abs(inRoom.y - above) < 0.01, JSON.stringify([inRoom, above]));
    await ada.press("On the table");
    assert.ok((await ada.sees(pad)).distanceTo(onTable) < 0.001);

    // The headset finds that the table is 10 cm further right than it thought.
    await ada.page.evaluate(() => {
      const { anchorSpace } = window.stage.headset.alignment.anchor;
      Object.getOwnPropertySymbols(anchorSpace).map((key) => anchorSpace[key]).find((parts) => parts?.offsetMatrix).offsetMatrix[12] += 0.1;
    });
    await ada.frames();
    assert.ok((await ada.sees(pad)).distanceTo(onTable.add(new Vector3(0.1, 0, 0))) < 0.001);
  }));

test("in a cab, a hand moves the power lever", () =>
  Lesson.run("first-drive", ["--exercise", "none"], async (lesson) => {
    const driver = await Wearer.join(lesson, "Ada", [0, 0, 0], 0);
    await driver.page.getByRole("button", { name: "Virtual reality" }).click();
    await until(driver.page, () => window.stage.view.renderer.xr.isPresenting);
    await driver.frames();
    const knob = () => driver.page.evaluate(() => window.stage.session.state.levers.power);
    const [right, ahead, above] = await knob();
    await driver.hold("right", [right, 1.6 + above, -ahead]);
    await driver.trigger(1);
    await driver.hold("right", [right, 1.6 + above, -ahead - 0.1]);
    await driver.trigger(0);
    await until(driver.page, () => window.stage.session.state.values.power === 0.5);
    assert.ok((await knob())[1] > ahead + 0.01, "the knob has gone the hand's way");
  }));

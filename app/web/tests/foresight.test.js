// What moves, on a slow line and without a browser: the page's own code against a made-up server.

import assert from "node:assert/strict";
import test from "node:test";
import { buildSync } from "esbuild";
import { Quaternion, Vector3 } from "three";

function load(name) {
  const [{ text }] = buildSync({ entryPoints: [new URL(`../src/${name}.ts`, import.meta.url).pathname], bundle: true, format: "esm", write: false }).outputFiles;
  return import(`data:text/javascript;base64,${Buffer.from(text).toString("base64")}`);
}

const { Foresight } = await load("net/foresight");
const { Track } = await load("net/track");
const { Movers } = await load("world/movers");

const up = new Vector3(0, 0, 1);
const speed = 30;
const roundTrip = 200;
const lag = 0.1;
const steerAt = (clock) => (clock >= 1000 && clock < 1800 ? 1 : 0);

/** Where the server has it, by milliseconds. */
function drive(turningRate) {
  const poses = [];
  const position = new Vector3();
  for (let clock = 0, heading = 0, rate = 0; clock <= 3000; clock += 1) {
    rate += ((turningRate * steerAt(clock) - rate) / lag) * 0.001;
    const rotation = new Quaternion().setFromAxisAngle(up, (heading += rate * 0.001));
    poses.push({ rotation, position: position.add(new Vector3(0, speed * 0.001, 0).applyQuaternion(rotation)).clone() });
  }
  return poses;
}

/** The worst that is shown of it, at 100 frames a second, to a page that takes its turning rate for `believed`. */
function watch(poses, believed) {
  const track = new Foresight();
  Object.assign(track, { pace: 1, reflexes: { steer: { spin: [0, 0, believed], velocity: [0, 0, 0], lag } } });
  const worst = { metres: 0, radians: 0, jump: 0 };
  for (let clock = roundTrip, latest = 0, before; clock <= 3000; clock += 10) {
    const told = clock - roundTrip;
    if (told % 50 === 0) track.add(told, latest, poses[told].position, poses[(latest = told)].rotation);
    if (steerAt(clock) !== steerAt(clock - 10)) track.setControl("steer", steerAt(clock), clock);
    track.moveTo(clock, latest);
    if (clock > 990) {
      worst.metres = Math.max(worst.metres, track.position.distanceTo(poses[clock].position));
      worst.radians = Math.max(worst.radians, track.rotation.angleTo(poses[clock].rotation));
      worst.jump = Math.max(worst.jump, track.rotation.angleTo(before));
    }
    before = track.rotation.clone();
  }
  return worst;
}

test("with 200 ms of delay, a vehicle is shown as if there were none", () => {
  const { metres, radians } = watch(drive(1), 1);
  assert.ok(metres < 0.25 && radians < 0.005, `${metres} m, ${radians} rad`);
  assert.ok(watch(drive(1), 0).radians > 0.1, "without its reflexes it is late");
});

test("somebody else's moves evenly between snapshots", () => {
  const poses = drive(1);
  const track = new Track();
  const behind = 70;
  for (let clock = 0, latest = 0; clock <= 3000; clock += 10) {
    if (clock % 50 === 0) track.add(clock, latest, poses[clock].position, poses[(latest = clock)].rotation);
    track.moveTo(clock - behind, latest);
    if (clock >= behind) assert.ok(track.position.distanceTo(poses[clock - behind].position) < 0.02 && track.rotation.angleTo(poses[clock - behind].rotation) < 0.005, `at ${clock}`);
  }
});

test("a field stays in sight though the server has forgotten its next model", () => {
  const models = new Map([[1, ["first"]]]);
  const movers = new Movers({ has: (id) => models.has(id), model: (id) => models.get(id) });
  const shownWith = (model, now) => {
    let shown;
    movers.put = (pieces) => (shown = pieces);
    movers.show({ things: new Map([[7, { numbers: [model, ...Array(11).fill(0)] }]]), tracks: new Map([[7, new Track()]]) }, new Vector3(), now);
    return shown;
  };
  assert.deepEqual([shownWith(1, 0), shownWith(2, 2000)], [["first"], ["first"]]);
  models.set(2, []);
  assert.deepEqual(shownWith(3, 9000), ["first"]);
  models.set(3, ["third"]);
  assert.deepEqual(shownWith(4, 9100), ["third"]);
});

test("a wrong guess is corrected without a jump", () => {
  const { radians, jump } = watch(drive(0.5), 1);
  assert.ok(radians < 0.15 && jump < 0.011, `${radians} rad, ${jump} rad in a frame`);
});

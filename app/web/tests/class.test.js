import assert from "node:assert/strict";
import test from "node:test";
import { Lesson, placeOf, serialOf, shareOfPixels, until } from "./lesson.js";

test("two pages in the fishery see each other's actions, and the console rules both", () =>
  Lesson.run("fishery", ["--exercise", "none", "--paused"], async (lesson) => {
    const evil = "<img src=x onerror=alert(1)>";
    const manager = await lesson.join(evil);
    const skipper = await lesson.join("Bo");
    assert.ok((await shareOfPixels(skipper, (red, green, blue) => blue > red + 25 && green > red)) > 0.1, "the lake");
    assert.ok((await shareOfPixels(skipper, (red, green, blue) => green > blue + 25 && green > red)) > 0.1, "its shores");
    assert.ok(await skipper.getByRole("slider", { name: "Fishing hours" }).isDisabled());

    const instructor = await lesson.open(lesson.links.instructor_url, { viewport: { width: 1200, height: 500 } });
    await instructor.getByText("2 of 2 are in").waitFor();
    assert.equal(await instructor.locator("td bdi").first().textContent(), evil);
    assert.doesNotMatch(instructor.url(), /secret/);
    const boat = await skipper.evaluate(() => window.stage.session.place.helm.serial);
    const [x] = await placeOf(manager, boat);
    await manager.getByRole("slider", { name: "Fishing hours" }).press("Home");
    await skipper.keyboard.down("ArrowRight");
    await instructor.getByRole("button", { name: "Start", exact: true }).click();
    await skipper.getByText("0 h a day", { exact: true }).waitFor();
    await instructor.getByRole("row", { name: /^<img/ }).getByText("Set Fishing hours to 0.").waitFor();
    await instructor.getByRole("img", { name: /In the lake/ }).waitFor();
    await until(manager, ([boat, x]) => window.stage.session.trackOf(boat).position.x > x + 20, [boat, x]);
    await skipper.keyboard.up("ArrowRight");
    await instructor.getByRole("button", { name: "Pause" }).click();
    await skipper.getByText("Paused").waitFor();
    await manager.getByRole("img", { name: /In the lake/ }).waitFor();

    await skipper.reload();
    assert.equal(await until(skipper, () => window.stage?.session.place?.helm?.serial), boat);
    await instructor.getByLabel("Role of Bo").selectOption("Watcher");
    await until(skipper, () => window.stage.session.place.role === "Watcher");
    await instructor.getByRole("row", { name: /^Bo/ }).getByRole("button", { name: "Remove" }).click();
    await instructor.getByRole("dialog").getByRole("button", { name: "Remove" }).click();
    await skipper.getByText("The instructor has removed you").waitFor();
  }));

test("a wrong code is explained, and the connection test needs none", () =>
  Lesson.run("pond", [], async (lesson) => {
    const page = await lesson.open(lesson.links.url.split("#")[0]);
    await page.getByLabel("Your name").fill("Ada");
    await page.getByLabel("Code").fill("222222");
    await page.getByRole("button", { name: "Join" }).click();
    await page.getByText("not the code of this class").waitFor();
    await page.getByText("Test this device").click();
    await page.getByText("The class answers").waitFor();
  }));

test("what the mouse carries is under it at once, though the server has not answered", () =>
  Lesson.run("pond", ["--exercise", "none", "--paused"], async (lesson) => {
    const page = await lesson.join("Ada");
    const frog = await serialOf(page, "frog_1_xmqk");
    const pixelOf = () =>
      page.evaluate((frog) => {
        const { view, session } = window.stage;
        const { x, y } = session.trackOf(frog).position.clone().project(view.camera);
        const box = view.renderer.domElement.getBoundingClientRect();
        return [box.left + ((1 + x) * box.width) / 2, box.top + ((1 - y) * box.height) / 2];
      }, frog);
    const [x, y] = await pixelOf();
    const [east] = await placeOf(page, frog);
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x + 120, y, { steps: 3 });
    await until(page, ([frog, east]) => window.stage.session.trackOf(frog).position.x > east + 5, [frog, east]);
    assert.equal(await page.evaluate(() => window.stage.session.state.ack), 0);
  }));

test("a car waits for its driver, is heard, and turns before the server knows of the key", () =>
  Lesson.run("town-drive", ["--group-size", "1"], async (lesson) => {
    const listen = () => {
      const connect = AudioNode.prototype.connect;
      AudioNode.prototype.connect = function (target) {
        if (target instanceof AudioDestinationNode) connect.call(this, (window.ear ??= new AnalyserNode(this.context, { fftSize: 8192 })));
        return connect.call(this, target);
      };
      window.loudestHertz = () => {
        const levels = new Float32Array(window.ear.frequencyBinCount);
        window.ear.getFloatFrequencyData(levels);
        return Math.max(...levels) > -70 ? (levels.indexOf(Math.max(...levels)) * window.ear.context.sampleRate) / 8192 : 0;
      };
    };
    const page = await lesson.join("Ada", { viewport: { width: 640, height: 400 }, prepare: (context) => context.addInitScript(listen) });
    await until(page, () => window.stage.session.state.tick > 10);
    assert.deepEqual(await page.evaluate(() => ["throttle", "brake"].map((name) => window.stage.session.state.values[name])), [0, 0]);
    await page.keyboard.down("h");
    await until(page, () => Math.abs(window.loudestHertz() - 370) < 15);
    await page.keyboard.up("h");
    await until(page, () => Math.abs(window.loudestHertz() - window.stage.session.state.values.rpm / 30) < 15);
    await page.getByRole("button", { name: "Mute" }).click();
    await until(page, () => window.ear.context.state === "suspended");

    await page.keyboard.down("w");
    await until(page, () => window.stage.session.state.values.speed > 2);
    await page.keyboard.up("w");
    await page.evaluate(() => {
      const { connection } = window.stage.session;
      const send = connection.send.bind(connection);
      connection.send = (request) => (request.type === "control" ? 0 : send(request));
    });
    const turnsRight = () => {
      const { body, state } = window.stage.session;
      const told = body.rotation.clone().fromArray(state.body, 3);
      return told.invert().multiply(body.rotation).z < -0.002;
    };
    assert.ok(!(await page.evaluate(turnsRight)));
    await page.keyboard.down("d");
    await until(page, turnsRight);
  }));

test("a train is driven with keys, a finger, and a lever that is bound in the page", () =>
  Lesson.run("first-drive", ["--exercise", "none"], async (lesson) => {
    const plugIn = () => {
      window.quadrant = { id: "Quadrant", mapping: "", axes: [-1], buttons: [] };
      navigator.getGamepads = () => [window.quadrant];
    };
    const page = await lesson.join("Ada", { hasTouch: true, prepare: (context) => context.addInitScript(plugIn) });
    const shows = (name, value) => until(page, ([name, value]) => window.stage.session.state.values[name] === value, [name, value]);
    await page.locator(".desk").getByText("until the next main signal.").waitFor();
    await page.keyboard.press("f");
    await shows("reverser", 1);
    const brake = await page.getByRole("slider", { name: "Brake", exact: true }).boundingBox();
    await page.touchscreen.tap(brake.x + brake.width / 2, brake.y + brake.height - 2);
    await shows("brake", 0);

    await page.getByRole("button", { name: "Controls" }).click();
    await page.getByRole("row", { name: /^Power/ }).getByRole("button", { name: "More" }).click();
    await page.evaluate(() => (window.quadrant.axes[0] = 0));
    await page.getByRole("button", { name: "Quadrant: axis 1" }).waitFor();
    await page.getByRole("button", { name: "Done" }).click();
    await until(page, () => (window.quadrant.axes[0] = window.quadrant.axes[0] > 0.97 ? 0.95 : 1) && window.stage.session.state.values.power === 1);
    await page.getByRole("img", { name: /^Speed: [2-9]/ }).waitFor();
  }));

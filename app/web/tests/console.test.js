import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import test from "node:test";
import { Lesson, program, shareOfPixels, until } from "./lesson.js";

function readQrCode(picture) {
  return execFileSync("zbarimg", ["--quiet", "--raw", "--nodbus", "-"], { input: picture, encoding: "utf8" }).trim();
}

test("the code in the terminal can be scanned", async (context) => {
  const home = mkdtempSync(join(tmpdir(), "waywright-"));
  const settings = { cwd: home, env: { ...process.env, XDG_DATA_HOME: home } };
  execFileSync(program, ["new", "s", "--from", "pond"], settings);
  const server = spawn(program, ["serve", "s", "--listen", "127.0.0.1", "--port", "0"], settings);
  const ended = once(server, "exit");
  context.after(() => (server.kill(), ended.then(() => rmSync(home, { recursive: true }))));
  const rows = [];
  for await (const line of createInterface(server.stdout)) {
    if (line.startsWith("  https")) {
      const pixels = rows.flatMap((row) => Array(4).fill(row.flatMap((pixel) => Array(4).fill(pixel)).join(" ")));
      return assert.equal(readQrCode(`P1 ${4 * rows[0].length} ${pixels.length}\n${pixels.join("\n")}\n`), line.trim());
    }
    if (/^[ ▀▄█]+$/.test(line)) rows.push(...["▀█", "▄█"].map((light) => [...line].map((letter) => Number(!light.includes(letter)))));
  }
  assert.fail("it gave no link");
});

test("the console looks through a student's view, speeds up, restarts, and deletes a recording", () =>
  Lesson.run("first-drive", ["--group-size", "1"], async (lesson) => {
    const student = await lesson.join("Ada", { viewport: { width: 640, height: 400 } });
    const instructor = await lesson.open(lesson.links.instructor_url, { viewport: { width: 1200, height: 500 } });
    await student.keyboard.press("f");
    await instructor.getByRole("row", { name: /^Ada/ }).getByRole("button", { name: "Look" }).click();
    await until(instructor, () => window.stage.session.place?.name === "Ada" && window.stage.session.state.values.reverser === 1);
    await student.getByRole("button", { name: "Other view" }).click();
    await student.mouse.move(300, 120);
    await student.mouse.down();
    await student.mouse.move(400, 120, { steps: 2 });
    await student.mouse.up();
    const heading = await until(student, () => window.stage.view.lookout.heading);
    await until(instructor, (heading) => Math.abs(window.stage.view.lookout.heading - heading) < 0.002 && window.stage.view.lookout.reach !== 100, heading);
    await instructor.getByLabel("Speed", { exact: true }).selectOption("4");
    await until(student, () => window.stage.session.state.pace === 4);

    await instructor.getByRole("button", { name: "Restart all" }).click();
    await instructor.getByRole("dialog").getByRole("button", { name: "Restart" }).click();
    await until(student, () => window.stage.session.state.values.reverser === 0);
    await instructor.getByRole("heading", { name: "Results" }).waitFor();
    const name = await instructor.getByRole("cell", { name: /wayrec$/ }).textContent();
    assert.ok(readdirSync(lesson.links.folder).includes(name));
    await instructor.getByRole("button", { name: "Delete" }).click();
    await instructor.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
    await instructor.getByRole("cell", { name }).waitFor({ state: "detached" });
    assert.ok(!readdirSync(lesson.links.folder).includes(name));
  }));

test("the projector shows the world and a code that can be scanned, and nothing of the console", () =>
  Lesson.run("pond", ["--paused"], async (lesson) => {
    const instructor = await lesson.open(lesson.links.instructor_url, { deviceScaleFactor: 1, viewport: { width: 800, height: 500 } });
    const [wall] = await Promise.all([instructor.waitForEvent("popup"), instructor.getByRole("button", { name: "Projector view" }).click()]);
    await instructor.close();
    await lesson.join("Ada", { viewport: { width: 400, height: 300 } });
    await until(wall, () => window.stage?.session.place && window.stage.view.isSettled);
    assert.ok((await shareOfPixels(wall, (red, green, blue) => green > blue + 25 && green > red)) > 0.1, "the pond's banks");
    assert.equal(readQrCode(await wall.screenshot()), lesson.links.url);
    await wall.getByText(lesson.links.code, { exact: true }).waitFor();
    assert.doesNotMatch(wall.url() + (await wall.content()), new RegExp(`${lesson.links.instructor_url.split("secret=")[1].slice(0, 16)}|Restart|Remove`));
    await wall.getByRole("button", { name: "Show or hide the code" }).click();
    await wall.getByText(lesson.links.code, { exact: true }).waitFor({ state: "hidden" });
  }));

// A class of the built program's own on the loopback address, and Chromium's pages in it.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { chromium } from "playwright-core";

export const program = process.env.WAYWRIGHT ?? join(import.meta.url.replace("file://", ""), "../../../../build/bin/waywright");
const patience = process.env.WAYWRIGHT_IMPATIENT ? 30_000 : 180_000;

function findBrowser() {
  const folders = process.env.PATH.split(delimiter);
  return process.env.WAYWRIGHT_CHROMIUM ?? folders.map((folder) => join(folder, "chromium")).find(existsSync);
}

/** Waits for a condition in a page, and gives its value. */
export async function until(page, condition, argument) {
  return (await page.waitForFunction(condition, argument, { polling: 50 })).jsonValue();
}

export class Lesson {
  #pages = [];
  #complaints = [];

  /** Hosts an example, runs `body`, and fails if any page has had an error or has asked another host for anything. */
  static async run(example, options, body) {
    const lesson = new Lesson();
    const home = mkdtempSync(join(tmpdir(), "waywright-"));
    const settings = { cwd: home, env: { ...process.env, XDG_DATA_HOME: home, LANGUAGE: process.env.WAYWRIGHT_LANGUAGE ?? "en" } };
    execFileSync(program, ["new", "s", "--from", example], settings);
    const server = spawn(program, ["serve", "s", "--listen", "127.0.0.1", "--port", "0", "--json", ...options], { ...settings, stdio: ["ignore", "pipe", "inherit"] });
    const ended = once(server, "exit");
    try {
      const [line] = await Promise.race([once(createInterface(server.stdout), "line"), ended]);
      lesson.links = JSON.parse(line);
      lesson.browser = await chromium.launch({ executablePath: findBrowser(), args: ["--enable-unsafe-swiftshader", "--disable-quic"] });
      await body(lesson);
      assert.deepEqual(lesson.#complaints, []);
    } catch (failure) {
      await lesson.#photograph(example);
      throw failure;
    } finally {
      await lesson.browser?.close();
      server.kill();
      await ended;
      rmSync(home, { recursive: true });
    }
    assert.equal((await ended)[0], 0);
  }

  /** Each page has a profile of its own, as each device has. */
  async open(url, { prepare, ...device } = {}) {
    const context = await this.browser.newContext({ ignoreHTTPSErrors: true, locale: "en-GB", viewport: { width: 900, height: 560 }, deviceScaleFactor: 0.5, ...device });
    context.setDefaultTimeout(patience);
    await prepare?.(context);
    const page = await context.newPage();
    page.on("pageerror", (error) => this.#complaints.push(error.stack));
    page.on("request", (request) => /^(data|blob):/.test(request.url()) || new URL(request.url()).host === new URL(url).host || this.#complaints.push(request.url()));
    this.#pages.push(page);
    await page.goto(url);
    return page;
  }

  async join(name, device) {
    const page = await this.open(this.links.url, device);
    await page.getByLabel("Your name").fill(name);
    await page.keyboard.press("Enter");
    await page.getByRole("button", { name: "Go on" }).click();
    await until(page, () => window.stage.view.isSettled);
    return page;
  }

  async #photograph(name) {
    mkdirSync("failures", { recursive: true });
    for (const [index, page] of this.#pages.entries()) await page.screenshot({ path: `failures/${name}-${index}.png` }).catch(() => {});
  }
}

/** Where a page shows an agent, in the world. */
export function placeOf(page, serial) {
  return page.evaluate((serial) => window.stage.session.trackOf(serial).position.toArray(), serial);
}

export function serialOf(page, object) {
  return until(page, (object) => [...window.stage.session.things.values()].find((thing) => thing.object === object)?.serial, object);
}

/** The share of a page's 3D picture that passes a test of red, green and blue. */
export async function shareOfPixels(page, isCounted) {
  const pixels = await page.evaluate(() => {
    const { renderer, scene, camera } = window.stage.view;
    renderer.render(scene, camera);
    const painter = new OffscreenCanvas(40, 30).getContext("2d");
    painter.drawImage(renderer.domElement, 0, 0, 40, 30);
    return [...painter.getImageData(0, 0, 40, 30).data];
  });
  return pixels.filter((_, index) => index % 4 === 0 && isCounted(...pixels.slice(index, index + 4))).length / (40 * 30);
}

// Opens the built page in headless Chromium, at the size of a phone.
import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after as afterAll, test } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import { serve } from "../serve.js";

export const inProject = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
export const onPath = (name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)).find(existsSync);

export function launch(...flags) {
  return chromium.launch({ executablePath: process.env.CHROMIUM ?? onPath("chromium"), args: ["--disable-quic", ...flags] });
}

/** Each visit has a server, and so an origin and a cache, of its own. `host` may answer a request in its place. */
export async function visit(browser, { host, before, ...options } = {}) {
  const server = await serve(0, host);
  const origin = `http://127.0.0.1:${server.address().port}`;
  const phone = { viewport: { width: 390, height: 720 }, isMobile: true, hasTouch: true };
  const context = await browser.newContext({ ...phone, locale: "en-GB", serviceWorkers: "block", ...options });
  context.setDefaultTimeout(Number(process.env.PATIENCE ?? 90) * 1000);
  const [served, requested, faults] = [[], [], []];
  server.on("request", (request) => served.push(request.url));
  context.on("request", (request) => requested.push(request.url()));
  // Keeps what the worker last answered, for comparing with the command.
  await context.addInitScript(() => {
    window.Worker = class extends Worker {
      constructor(...parameters) {
        super(...parameters);
        this.addEventListener("message", ({ data }) => {
          if (data.result?.png) window.lastView = data.result;
          window.onWorkerResult?.(data.result);
        });
      }
    };
  });
  if (before) await context.addInitScript(before);
  const newTab = async () => {
    const page = await context.newPage();
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    await page.goto(origin);
    await page.waitForSelector("body.ready, .unsupported", { state: "attached" });
    return userOf(page, { ...phone, ...options }.hasTouch);
  };
  const stopServer = () => {
    server.close();
    server.closeAllConnections();
  };
  const leave = async () => {
    await context.close();
    stopServer();
  };
  return { ...(await newTab()), newTab, context, origin, served, requested, faults, stopServer, leave };
}

/** What a user does in one tab. A target is a selector or a locator. */
export function userOf(page, hasTouch = true) {
  const find = (target) => (typeof target === "string" ? page.locator(target).first() : target);
  let last = { time: 0, x: 0, y: 0 };
  /** Pauses first where the page would take it for the second half of a double tap. */
  const tap = async (target) => {
    await find(target).scrollIntoViewIfNeeded();
    const middle = (element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2, dialog: element.closest("dialog")?.id };
    };
    const at = await find(target).evaluate(middle);
    const mayBeDouble = Math.hypot(at.x - last.x, at.y - last.y) < 50 || (at.dialog && at.dialog !== last.dialog);
    if (mayBeDouble) await page.waitForTimeout(Math.max(0, last.time + 470 - Date.now()));
    await find(target)[hasTouch ? "tap" : "click"]();
    last = { ...at, time: Date.now() };
  };
  const press = (name, within = page) => tap(find(within).getByRole("button", { name, exact: typeof name === "string" }));
  /** Two taps on one spot. They are stamped 120 ms apart, however long `between` and this machine take. */
  const doubleTap = async (target, between) => {
    await page.waitForTimeout(470);
    const [touch, { x, y, width, height }] = [await page.context().newCDPSession(page), await find(target).boundingBox()];
    const start = Date.now() / 1000;
    for (const timestamp of [start, start + 0.12]) {
      await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x: x + width / 2, y: y + height / 2 }], timestamp });
      await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp: timestamp + 0.03 });
      if (timestamp === start) await between?.();
    }
    await page.waitForTimeout(470);
  };
  /** Waits for the result of an action, and gives the puzzles that it shows. */
  const after = async (action) => {
    await page.evaluate(() => (window.lastView = document.getElementById("status").textContent = undefined));
    await action();
    await page.waitForFunction(() => {
      const { state } = document.body.dataset;
      if (state === "failed") return document.getElementById("status").textContent;
      return state === "shown" && window.lastView && !document.querySelector("#result.veiled, #result[aria-busy]");
    });
    return page.evaluate(() => window.lastView?.puzzles);
  };
  const give = (files, input = "#choose-input") => page.setInputFiles(input, typeof files === "string" ? inProject(files) : files);
  const upload = (files, input) => after(() => give(files, input));
  const menu = async (name) => {
    await tap("#more");
    await press(name, "#menu");
  };
  const download = async (action) => {
    const [file] = await Promise.all([page.waitForEvent("download"), typeof action === "string" ? tap(action) : action()]);
    return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
  };
  /** Says what a cell holds, and gives the first puzzle as it then stands. */
  const correct = async (cell, kind, key) => {
    await tap(`[data-cell=${cell}][role=button]`);
    if (kind) await tap(`label:has(#kind-${kind})`);
    return (await after(() => press(String(key), "#editor")))[0];
  };
  /** Waits until the class's list has so many pupils and is up to date. Gives each one's name and score. */
  const listed = async (count) => {
    const rows = (count) => {
      const items = [...document.querySelectorAll("[data-state=class] #class:not([aria-busy]) #pupils li")];
      const name = ({ value, placeholder }) => value || placeholder;
      return items.length === count && items.map((item) => `${name(item.querySelector("input"))}: ${item.querySelector(".score").textContent}`);
    };
    return (await page.waitForFunction(rows, count)).jsonValue();
  };
  const mode = (name) => tap(`label:has(#mode-${name})`);
  return { page, tap, press, doubleTap, after, give, upload, menu, download, correct, listed, mode };
}

/** Makes tests that share a browser. Each also shows that the page asks no other origin and raises no error. */
export function scenariosIn(browser, shared = {}) {
  afterAll(() => browser.close());
  return (name, steps, options) =>
    test(name, async () => {
      const visitor = await visit(browser, { ...shared, ...options });
      try {
        await steps(visitor);
        assert.deepEqual(visitor.requested.filter((url) => new URL(url).origin !== visitor.origin), []);
        assert.deepEqual(visitor.faults, []);
      } finally {
        await visitor.leave();
      }
    });
}

/** For `before`: as on an old phone, where a reload would lose what is shown before it is stored. */
export function slowStorage() {
  const { encrypt } = SubtleCrypto.prototype;
  SubtleCrypto.prototype.encrypt = async function (...parameters) {
    await new Promise((resolve) => setTimeout(resolve, 40));
    return encrypt.apply(this, parameters);
  };
}

/** Leaves a picture of the page, to be looked at. */
export async function shoot(page, name) {
  const language = await page.evaluate(() => document.documentElement.lang.slice(0, 2));
  await page.screenshot({ path: inProject(`web/screenshots/${name}.${language}.png`), scale: "css" });
}

export const file = (name, content) => ({ name, mimeType: "application/octet-stream", buffer: Buffer.from(content) });
export const typed = (text) => file("a.txt", text);
export const sample = (name, as = `${name}.jpg`) => file(as, readFileSync(inProject(`samples/${name}.jpg`)));
export const cellAt = (index, size = 9) => `r${Math.floor(index / size) + 1}c${(index % size) + 1}`;
export const valueAt = (rows, cell) => rows[cell[1] - 1][cell[3] - 1];
/** A hash of the picture that the worker last drew. */
export const picture = (page) => page.evaluate(async () => [...new Uint8Array(await crypto.subtle.digest("SHA-1", await window.lastView.png.arrayBuffer()))].join());

// Opens the built page in headless Chromium, at the size of a phone.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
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
  const phone = { viewport: { width: 390, height: 720 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true };
  const context = await browser.newContext({ ...phone, locale: "en-GB", ...options });
  context.setDefaultTimeout(90_000);
  const [served, requested, faults] = [[], [], []];
  server.on("request", (request) => served.push(request.url));
  context.on("request", (request) => requested.push(request.url()));
  const page = await context.newPage();
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  // Keeps what the worker last answered, for comparing with the command.
  await page.addInitScript(() => {
    window.Worker = class extends Worker {
      constructor(...parameters) {
        super(...parameters);
        this.addEventListener("message", ({ data }) => {
          if (data.result?.pages) window.lastView = data.result;
          window.onWorkerResult?.(data.result);
        });
      }
    };
  });
  if (before) await page.addInitScript(before);
  await page.goto(origin);

  /** Waits for the result of an action, and gives the puzzles that it shows. */
  const after = async (action) => {
    await page.evaluate(() => (window.lastView = undefined));
    await action();
    await page.waitForFunction(() => {
      const { state } = document.body.dataset;
      return state === "failed" || (state === "shown" && window.lastView && !document.querySelector("#result.veiled, #result[aria-busy]"));
    });
    return page.evaluate(() => window.lastView?.puzzles);
  };
  const upload = (files, input = "#choose-input") =>
    after(() => page.setInputFiles(input, typeof files === "string" ? inProject(files) : files));
  /** Taps what opens a dialog, and pauses as a person would before answering it. */
  const ask = async (selector) => {
    await page.tap(selector);
    await page.waitForTimeout(500);
  };
  const download = async (selector) => (await Promise.all([page.waitForEvent("download"), page.tap(selector)]))[0];
  const stopServer = () => {
    server.close();
    server.closeAllConnections();
  };
  const leave = async () => {
    await context.close();
    stopServer();
  };
  return { page, context, origin, served, requested, faults, after, upload, ask, download, stopServer, leave };
}

/** Makes tests that share a browser. Each also shows that the page asks no other origin and raises no error. */
export function scenariosIn(browser) {
  afterAll(() => browser.close());
  return (name, steps, options) =>
    test(name, async () => {
      const visitor = await visit(browser, options);
      try {
        await steps(visitor);
        assert.deepEqual(visitor.requested.filter((url) => new URL(url).origin !== visitor.origin), []);
        assert.deepEqual(visitor.faults, []);
      } finally {
        await visitor.leave();
      }
    });
}

/** Leaves a picture of the page, to be looked at. */
export async function shoot(page, name) {
  const language = await page.evaluate(() => document.documentElement.lang.slice(0, 2));
  await page.screenshot({ path: inProject(`web/screenshots/${name}.${language}.png`) });
}

export const choose = (page, mode) => page.locator(`label:has(#mode-${mode})`).tap();
export const valueAt = (rows, cell) => rows[cell[1] - 1][cell[3] - 1];

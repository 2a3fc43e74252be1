// Opens the built page in headless Chromium, at the size of a phone.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import { serve } from "../serve.js";

export const inProject = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

export function launch() {
  const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));
  return chromium.launch({ executablePath: process.env.CHROMIUM ?? onPath.find(existsSync), args: ["--disable-quic"] });
}

/** Each visit has a server, and so an origin and a cache, of its own. */
export async function visit(browser, options = {}) {
  const server = await serve(0);
  const origin = `http://127.0.0.1:${server.address().port}`;
  const phone = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true };
  const context = await browser.newContext({ ...phone, locale: "en-GB", ...options });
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
        this.addEventListener("message", ({ data }) => (window.lastView = data.view ?? window.lastView));
      }
    };
  });
  await page.goto(origin);

  /** Waits for the result of an action, and gives the puzzles that it shows. */
  const after = async (action) => {
    await page.evaluate(() => (window.lastView = undefined));
    await action();
    await page.waitForFunction(() => {
      const ready = window.lastView && !document.querySelector("#result.veiled, #result[aria-busy]");
      return document.body.dataset.state === "failed" || ready;
    });
    return page.evaluate(() => window.lastView?.puzzles);
  };
  const upload = (file) => after(() => page.setInputFiles("#choose-input", typeof file === "string" ? inProject(file) : file));
  const stopServer = () => {
    server.close();
    server.closeAllConnections();
  };
  const leave = async () => {
    await context.close();
    stopServer();
  };
  return { page, context, origin, served, requested, faults, after, upload, stopServer, leave };
}

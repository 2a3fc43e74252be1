// The page without a connection, on hosts of several habits.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { DIST } from "../serve.js";
import { launch, scenariosIn, shoot } from "./browser.js";

const scenario = scenariosIn(await launch());

const installed = (page) => page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));

/** Waits until the only cache holds the engine for HEIC and PDF, and its name is not `outdated`. */
async function documentsKept(page, outdated) {
  const onlyCache = async () => {
    const [name, ...others] = await caches.keys();
    const kept = await Promise.all(["engine/documents.js", "engine/documents_bg.wasm"].map((path) => caches.match(path, { cacheName: name })));
    return others.length === 0 && kept.every(Boolean) && name;
  };
  for (let tries = 0; tries < 600; tries += 1) {
    const name = await page.evaluate(onlyCache);
    if (name && name !== outdated) return name;
    await page.waitForTimeout(100);
  }
  assert.fail("HEIC and PDF support was not kept");
}

scenario(
  "the page works offline after one visit, also where the host redirects index.html",
  async ({ page, after, stopServer }) => {
    await installed(page);
    await page.reload();
    stopServer();
    await page.reload();
    assert.equal((await after(() => page.tap("#sample")))[0].status, "solved");
  },
  { host: (request, response) => request.url === "/index.html" && response.writeHead(301, { location: "/" }).end() },
);

let isUpdated = false;
scenario(
  "HEIC and PDF support follows the first result, and outlasts an update",
  async ({ page, context, origin, upload, served, stopServer }) => {
    await installed(page);
    assert.ok(!served.some((url) => url.includes("documents")));
    const [{ solution }] = await upload("samples/workbook.jpg");
    const first = await documentsKept(page);

    isUpdated = true;
    await page.evaluate(async () => {
      const registration = await (await navigator.serviceWorker.ready).update();
      while (!registration.waiting) await new Promise((resolve) => setTimeout(resolve, 50));
    });
    stopServer();
    // The update takes over once no tab shows the old page.
    await page.goto("about:blank");
    await context.waitForEvent("serviceworker", { timeout: 1000 }).catch(() => {});
    await page.goto(origin);
    await documentsKept(page, first);
    await page.locator("#result").waitFor();
    for (const name of ["iphone-like.heic", "scan.pdf"]) {
      assert.deepEqual((await upload(`tests/fixtures/${name}`))[0].solution, solution, name);
    }
  },
  {
    host: (request, response) => {
      const next = () => readFileSync(join(DIST, "offline.js"), "utf8").replace('"version":"', '"version":"next');
      return isUpdated && request.url === "/offline.js" && response.writeHead(200, { "content-type": "text/javascript" }).end(next());
    },
  },
);

scenario("a first PDF without a connection is not blamed on the file", async ({ page, upload, stopServer, faults }) => {
  await installed(page);
  await page.reload();
  stopServer();
  await upload("tests/fixtures/scan.pdf");
  assert.match(await page.textContent("#status"), /^Nothing is wrong with scan.pdf.*Go online/);
  await shoot(page, "engine-missing");
  assert.equal((await upload("samples/workbook.jpg"))[0].status, "solved");
  // The failed download is logged, as it should be.
  faults.splice(0, faults.length, ...faults.filter((fault) => !fault.includes("ERR_FAILED")));
});

let edition = 0;
scenario(
  "the site's other pages are left alone",
  async ({ page }) => {
    await installed(page);
    await page.reload();
    const news = () => page.evaluate(async () => (await fetch("/news.html")).text());
    assert.deepEqual([await news(), await news()], ["1", "2"]);
  },
  { host: (request, response) => request.url === "/news.html" && response.end(String(++edition)) },
);

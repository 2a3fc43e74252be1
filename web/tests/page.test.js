import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { after as afterAll, test } from "node:test";
import { inProject, launch, visit } from "./browser.js";

const browser = await launch();
afterAll(() => browser.close());

/** Every scenario also shows that the page asks no other origin and raises no error. */
function scenario(name, steps, options) {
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

function command(path) {
  const run = spawnSync(inProject("target/release/snap-solve"), ["--json", "--no-image", "--lang=en", inProject(path)]);
  return JSON.parse(run.stdout).puzzles;
}

const essentials = (puzzles) => puzzles.map(({ status, givens, solution, mistakes }) => ({ status, givens, solution, mistakes }));
const shoot = (page, name) => page.screenshot({ path: inProject(`web/screenshots/${name}.png`) });
const valueAt = (rows, cell) => rows[cell[1] - 1][cell[3] - 1];
const choose = (page, mode) => page.locator(`label:has(#mode-${mode})`).tap();
const shownDigits = async (page) => (await page.textContent("#text")).match(/^\|.*/gm).join("").match(/\d/g).length;
const filled = (puzzle) => [puzzle.givens, puzzle.written].flat(2).filter(Boolean).length;

scenario("an upload is solved, zoomed and saved", async ({ page, upload }) => {
  await shoot(page, "start");
  await upload("samples/workbook.jpg");
  assert.match(await page.textContent("#title"), /^9x9 sudoku: one solution/);
  await shoot(page, "solved");
  const width = async () => (await page.locator("#picture").boundingBox()).width;
  const before = await width();
  await page.tap("#zoom-in");
  assert.ok((await width()) > 1.4 * before);
  const [download] = await Promise.all([page.waitForEvent("download"), page.tap("#save")]);
  assert.equal(download.suggestedFilename(), "workbook.solved.png");
  assert.equal(readFileSync(await download.path()).toString("latin1", 1, 4), "PNG");
});

scenario("every sample gives what the command gives", async ({ upload }) => {
  const samples = readdirSync(inProject("samples")).filter((name) => name.endsWith(".jpg"));
  assert.ok(samples.length >= 7);
  for (const path of samples.map((name) => `samples/${name}`)) {
    assert.deepEqual(essentials(await upload(path)), essentials(command(path)), path);
  }
});

scenario(
  "HEIC and PDF support is fetched only for such a file",
  async ({ upload, served }) => {
    const [{ solution }] = await upload("samples/workbook.jpg");
    assert.ok(!served.some((url) => url.includes("documents")));
    for (const name of ["iphone-like.heic", "scan.pdf"]) {
      assert.deepEqual((await upload(`tests/fixtures/${name}`))[0].solution, solution, name);
    }
    assert.ok(served.some((url) => url.includes("documents")));
  },
);

scenario("a tap corrects handwriting and print", async ({ page, after }) => {
  const [first] = await after(() => page.tap("#sample"));
  const correct = async (cell, kind, key) => {
    await page.tap(`[data-cell=${cell}]`);
    await page.locator(`label:has(#kind-${kind})`).tap();
    await shoot(page, "editor");
    return (await after(() => page.getByRole("button", { name: String(key), exact: true }).tap()))[0];
  };
  const [wrong, ...others] = first.mistakes;
  assert.deepEqual((await correct(wrong, "written", valueAt(first.solution, wrong))).mistakes, others);
  assert.equal((await correct(wrong, "printed", valueAt(first.written, wrong))).status, "no_solution");
  assert.match(await page.textContent("#remarks"), /no solution/);
  assert.equal((await correct(wrong, "printed", "Empty")).status, "solved");
});

scenario("check and hint give nothing else away, also after a reload", async ({ page, after }) => {
  await choose(page, "check");
  await page.reload();
  const [puzzle] = await after(() => page.tap("#sample"));
  assert.match(await page.textContent("#remarks"), /2 wrong \(r\dc\d, r\dc\d\)/);
  assert.equal(await shownDigits(page), filled(puzzle));
  await shoot(page, "check");

  const [{ hints: one }] = await after(() => choose(page, "hint"));
  assert.equal(await page.textContent("#hint"), one[0].text);
  await shoot(page, "hint");
  const [next, footer] = await Promise.all(["#next-hint", "footer"].map((selector) => page.locator(selector).boundingBox()));
  assert.ok(next.y + next.height <= footer.y, "the next hint is in reach without scrolling");
  const [{ hints: two }] = await after(() => page.tap("#next-hint"));
  assert.deepEqual([two.length, await page.textContent("#hint")], [2, two[1].text]);
  assert.ok((await shownDigits(page)) <= filled(puzzle) + 2);
});

scenario("a tap picks one of several puzzles", async ({ page, after, upload }) => {
  await upload("samples/four-puzzles.jpg");
  assert.match(await page.textContent("#title"), /^4x4/);
  await after(() => page.tap("[data-puzzle='3'] [data-cell=r5c5]"));
  assert.match(await page.textContent("#title"), /^9x9/);
  await shoot(page, "several");
});

scenario("a file that is no sudoku gets the command's advice", async ({ page, upload }) => {
  await upload("samples/calendar.jpg");
  assert.match(await page.textContent("#status"), /^No sudoku found\. Get the whole grid/);
  assert.ok(await page.isHidden("#result"));
  await shoot(page, "no-sudoku");
});

scenario("a file name full of markup stays text", async ({ page, upload }) => {
  const name = `<img src=x onerror="document.title='taken'"><b>{cause}.jpg`;
  const bytes = readFileSync(inProject("samples/workbook.jpg"));
  await upload({ name, mimeType: "image/jpeg", buffer: bytes.subarray(0, 9000) });
  assert.ok((await page.textContent("#status")).startsWith(`Could not read ${name}: the JPEG file is cut off`));
  await upload({ name, mimeType: "image/jpeg", buffer: bytes });
  assert.equal(await page.textContent("#file-name"), name);
  assert.deepEqual([await page.title(), await page.locator("b, img[src=x]").count()], ["snap-solve", 0]);
});

scenario("the page works offline after one visit", async ({ page, after, stopServer }) => {
  await page.evaluate(() => navigator.serviceWorker.ready);
  stopServer();
  await page.reload();
  assert.equal((await after(() => page.tap("#sample")))[0].status, "solved");
});

scenario(
  "a keyboard, Chinese and dark mode on a desktop",
  async ({ page, after, upload }) => {
    const paste = () => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", ".1....2..3....3.");
      document.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    };
    await after(() => page.evaluate(paste));
    assert.match(await page.textContent("#title"), /^4x4 数独：唯一解/);
    await page.focus("#cells [tabindex='0']");
    await page.keyboard.press("ArrowRight");
    assert.equal(await page.getAttribute(":focus", "aria-label"), "第1行第2列, 印刷 1");
    await page.keyboard.press("Enter");
    await page.getByRole("button", { name: "4", exact: true }).focus();
    assert.equal((await after(() => page.keyboard.press("Enter")))[0].givens[0][1], 4);
    assert.equal(await page.getAttribute(":focus", "data-cell"), "r1c2");
    await upload("samples/half-done.jpg");
    await shoot(page, "desktop-dark");
  },
  { viewport: { width: 1280, height: 800 }, deviceScaleFactor: 1, isMobile: false, hasTouch: false, locale: "zh-CN", colorScheme: "dark" },
);

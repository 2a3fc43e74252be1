// Reading a file, in each mode.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { choose, inProject, launch, scenariosIn, shoot } from "./browser.js";

const scenario = scenariosIn(await launch());

function command(path) {
  const run = spawnSync(inProject("target/release/snap-solve"), ["--json", "--no-image", "--lang=en", inProject(path)]);
  return JSON.parse(run.stdout).puzzles;
}

const essentials = (puzzles) => puzzles.map(({ status, givens, solution, mistakes }) => ({ status, givens, solution, mistakes }));
const shownDigits = async (page) => (await page.textContent("#text")).match(/^\|.*/gm).join("").match(/\d/g).length;
const filled = (puzzle) => [puzzle.givens, puzzle.written].flat(2).filter(Boolean).length;
const typed = (text) => ({ name: "a.txt", mimeType: "text/plain", buffer: Buffer.from(text) });

scenario("an upload is solved, zoomed and saved", async ({ page, upload, download }) => {
  assert.match(await page.textContent("#welcome"), /a PDF, a typed puzzle/);
  await upload("samples/workbook.jpg");
  assert.match(await page.textContent("#title"), /^9x9 sudoku: one solution/);
  const width = async () => (await page.locator("#picture").boundingBox()).width;
  const before = await width();
  await page.tap("#zoom-in");
  assert.ok((await width()) > 1.4 * before);
  const saved = await download("#save");
  assert.equal(saved.suggestedFilename(), "workbook.solved.png");
  assert.equal(readFileSync(await saved.path()).toString("latin1", 1, 4), "PNG");
});

scenario("every sample gives what the command gives", async ({ upload }) => {
  const samples = readdirSync(inProject("samples")).filter((name) => name.endsWith(".jpg"));
  assert.ok(samples.length >= 7);
  for (const path of samples.map((name) => `samples/${name}`)) {
    assert.deepEqual(essentials(await upload(path)), essentials(command(path)), path);
  }
});

scenario("check gives nothing away, also after a reload", async ({ page, after }) => {
  await choose(page, "check");
  await page.reload();
  const [puzzle] = await after(() => page.tap("#sample"));
  assert.match(await page.textContent("#remarks"), /2 wrong/);
  assert.equal(await shownDigits(page), filled(puzzle));
});

scenario("a nudge comes before each hint, and hints have an ending", async ({ page, after, upload }) => {
  await choose(page, "hint");
  const [first] = await upload(typed("1342243141233..4"));
  assert.equal(await page.textContent("#hint"), first.nudge.text);
  assert.equal(await shownDigits(page), 14);
  const [{ hints }] = await after(() => page.tap("#next-hint"));
  assert.deepEqual([hints.length, await page.textContent("#hint")], [1, hints[0].steps[0].text]);
  const described = () => page.getAttribute(`[data-cell=${hints[0].cell}]`, "aria-label");
  assert.match(await described(), new RegExp(`, Hint ${hints[0].value}$`));

  const [second] = await after(() => page.tap("#next-hint"));
  assert.equal(await page.textContent("#hint"), second.nudge.text);
  assert.match(await described(), new RegExp(`, Hint ${hints[0].value}$`));
  await after(() => page.tap("#next-hint"));
  await after(() => page.tap("#next-hint"));
  assert.match(await page.textContent("#hint"), /nothing left to fill in/);
  assert.ok(await page.isHidden("#next-hint"));
});

scenario("an arrow key does not go on from Hint to Solve", async ({ page }) => {
  await page.focus("#mode-solve");
  for (const key of ["ArrowRight", "ArrowRight", "ArrowRight", "ArrowDown"]) await page.keyboard.press(key);
  assert.ok(await page.isChecked("#mode-hint"));
});

scenario("a puzzle can be typed on a phone", async ({ page, after, ask }) => {
  await ask("#sources [data-source=type]");
  await page.fill("#typed-puzzle", ".1..\n..2.\n.3..\n..3.");
  const [{ status, givens }] = await after(() => page.tap("#use-typed"));
  assert.deepEqual([status, givens[0]], ["solved", [0, 1, 0, 0]]);
});

scenario("a file that is no sudoku gets the command's advice", async ({ page, upload }) => {
  await upload("samples/calendar.jpg");
  assert.match(await page.textContent("#status"), /No sudoku found/);
  assert.ok(await page.isHidden("#result"));
});

scenario("a file name full of markup stays text", async ({ page, upload }) => {
  const name = `<img src=x onerror="document.title='taken'"><b>{cause}.jpg`;
  const bytes = readFileSync(inProject("samples/workbook.jpg"));
  await upload({ name, mimeType: "image/jpeg", buffer: bytes.subarray(0, 9000) });
  assert.ok((await page.textContent("#status")).startsWith(`${name}: the JPEG file is cut off`));
  await upload({ name, mimeType: "image/jpeg", buffer: bytes });
  assert.equal(await page.textContent("#file-name"), name);
  assert.deepEqual([await page.title(), await page.locator("b, img[src=x]").count()], ["snap-solve", 0]);
});

scenario("a picture too large for a phone is refused, and the next is read", async ({ page, upload }) => {
  // The header of a bitmap of 225 million pixels.
  const bitmap = Buffer.alloc(4096);
  bitmap.write("BM");
  for (const [at, value] of [[10, 54], [14, 40], [18, 15000], [22, 15000], [26, 0x180001]]) bitmap.writeUInt32LE(value, at);
  await upload({ name: "poster.bmp", mimeType: "image/bmp", buffer: bitmap });
  assert.match(await page.textContent("#status"), /not enough memory/);
  assert.equal((await upload("samples/workbook.jpg"))[0].status, "solved");
});

scenario(
  "a browser that cannot run the engine is told so",
  async ({ page, served }) => {
    assert.match(await page.innerText("main"), /^This browser cannot run snap-solve/);
    assert.ok((await page.isHidden("#sample")) && !served.some((url) => url.includes("engine")));
    await shoot(page, "unsupported");
  },
  { before: () => (WebAssembly.validate = () => false) },
);

scenario(
  "a keyboard, Chinese and dark mode on a desktop",
  async ({ page, after, upload }) => {
    const paste = () => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", ".1....2..3....3.");
      document.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    };
    await after(() => page.evaluate(paste));
    assert.match(await page.textContent("#title"), /^4x4 ?数独：/);
    await page.focus("#cells [tabindex='0']");
    await page.keyboard.press("ArrowRight");
    assert.equal(await page.getAttribute(":focus", "aria-label"), "第1行第2列, 题目数字 1");
    await page.keyboard.press("Enter");
    assert.equal((await after(() => page.keyboard.press("4")))[0].givens[0][1], 4);
    assert.equal(await page.getAttribute(":focus", "data-cell"), "r1c2");
    await upload("samples/half-done.jpg");
    await shoot(page, "desktop-dark");
  },
  { viewport: { width: 1280, height: 800 }, deviceScaleFactor: 1, isMobile: false, hasTouch: false, locale: "zh-CN", colorScheme: "dark" },
);

for (const locale of ["en-GB", "zh-CN"]) {
  scenario(
    `no state overflows a small phone in ${locale}`,
    async ({ page, after, upload, ask }) => {
      const look = async (name) => {
        await shoot(page, name);
        const overflow = () => [document.documentElement, ...document.querySelectorAll("main, dialog[open]")].map((box) => box.scrollWidth - box.clientWidth);
        assert.equal(Math.max(...(await page.evaluate(overflow))), 0, name);
        assert.equal(await page.evaluate(() => document.documentElement.scrollHeight), 553, name);
      };
      const lookInto = async (selector, name) => {
        await ask(selector);
        await look(name);
        await page.keyboard.press("Escape");
      };
      await look("start");
      await lookInto("#sources [data-source=type]", "typing");
      await after(() => page.tap("#sample"));
      await look("solved");
      await lookInto("[data-cell=r5c5]", "editor");
      await lookInto("#more", "menu");
      await after(() => choose(page, "hint"));
      await look("nudge");
      await after(() => page.tap("#next-hint"));
      await look("hint");
      await after(() => choose(page, "check"));
      await look("check");
      await upload(["four-puzzles", "jigsaw"].map((name) => inProject(`samples/${name}.jpg`)));
      await look("several");
      await upload("samples/misprint.jpg");
      await look("refused");
      await upload("samples/calendar.jpg");
      await look("no-sudoku");
    },
    { viewport: { width: 375, height: 553 }, locale },
  );
}

// Pages of several puzzles, files of several pages, and a class's pile.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { choose, inProject, launch, scenariosIn } from "./browser.js";

const scenario = scenariosIn(await launch());

const boxOf = (page, selector) => page.locator(selector).boundingBox();
const isWithin = (inner, outer) =>
  inner.x >= outer.x && inner.y >= outer.y && inner.x + inner.width <= outer.x + outer.width && inner.y + inner.height <= outer.y + outer.height;
const SMALL = { x: 0, y: 0, width: 375, height: 553 };

scenario(
  "a picked puzzle is framed, with its hint and its button in view, and keeps its hints",
  async ({ page, after, upload }) => {
    await choose(page, "hint");
    await upload("samples/four-puzzles.jpg");
    const pick = (number) => after(() => page.getByRole("button", { name: `Puzzle ${number}` }).tap());
    await pick(3);
    await after(() => page.tap("#next-hint"));
    assert.ok(isWithin(await boxOf(page, "[data-puzzle='3']"), await boxOf(page, "#viewport")));
    assert.ok((await boxOf(page, "[data-puzzle='3'] [data-cell=r5c5]")).width > 22);
    assert.ok(isWithin(await boxOf(page, "#hint"), await boxOf(page, "#words")));
    for (const selector of ["#words", "#next-hint"]) assert.ok(isWithin(await boxOf(page, selector), SMALL), selector);

    const hint = await page.textContent("#hint");
    await pick(1);
    assert.notEqual(await page.textContent("#hint"), hint);
    await pick(3);
    assert.equal(await page.textContent("#hint"), hint);
  },
  { viewport: SMALL },
);

scenario("a tap picks a puzzle, and a pinch zooms without tapping", async ({ page, context, after, upload }) => {
  await upload("samples/four-puzzles.jpg");
  assert.match(await page.textContent("#title"), /^4x4/);
  await after(() => page.tap("[data-puzzle='3'] [data-cell=r5c5]"));
  assert.match(await page.textContent("#title"), /^9x9/);
  const [before, touch] = [await boxOf(page, "#picture"), await context.newCDPSession(page)];
  for (const [type, reach] of [["touchStart", 30], ["touchMove", 45], ["touchMove", 60], ["touchEnd", 0]]) {
    const touchPoints = reach ? [-1, 1].map((side, id) => ({ x: 195 + side * reach, y: 250, id })) : [];
    await touch.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
  await page.waitForFunction((width) => document.getElementById("picture").clientWidth > 1.7 * width, before.width);
  assert.ok(await page.isHidden("#editor"));
});

scenario("Check shows a sheet's total and each puzzle's state", async ({ page, after, upload, ask }) => {
  await choose(page, "check");
  await upload({ name: "a.txt", mimeType: "text/plain", buffer: Buffer.from("134224314123321.\n134224314123321.\n11..............\n") });
  for (const [number, key] of [[1, "4"], [2, "3"]]) {
    await after(() => page.getByRole("button", { name: `Puzzle ${number}` }).tap());
    await ask(`[data-puzzle='${number}'] [data-cell=r4c4]`);
    await after(() => page.keyboard.press(key));
  }
  assert.equal(await page.textContent("#total"), "This page: 1 right, 1 wrong, 0 empty, 0 in doubt. Puzzles not marked: 1.");
  assert.deepEqual(await page.locator("#picker button").allTextContents(), ["1 ✓", "2 ✗", "3 ?"]);
});

scenario("a file of several pages is browsed by page, and saved as a whole", async ({ page, after, upload, download }) => {
  const [first] = await upload("tests/fixtures/three-pages.tif");
  // Its second page holds no puzzle.
  assert.deepEqual(await page.locator("#page option").allTextContents(), ["1/2 three-pages.tif · page 1", "2/2 three-pages.tif · page 3"]);
  const [last] = await after(() => page.selectOption("#page", "1"));
  assert.deepEqual([last.page, last.status, last.number > first.number], [3, "solved", true]);
  assert.ok(await page.isDisabled("#next-page"));
  const saved = await download("#save");
  assert.equal(saved.suggestedFilename(), "three-pages.solved.pdf");
  assert.match(readFileSync(await saved.path(), "latin1"), /^%PDF[^]*\/Count 2\b/);
});

scenario("a pile of photos and its blank sheet give the class's spreadsheet", async ({ page, upload, ask, download }) => {
  await choose(page, "check");
  const photo = (name, sample) => ({ name, mimeType: "image/jpeg", buffer: readFileSync(inProject(`samples/${sample}.jpg`)) });
  const [{ givens, marks }] = await upload([photo("pupil10.jpg", "workbook"), photo("=小明.jpg", "half-done"), photo("pupil2.jpg", "calendar")]);
  await upload({ name: "blank.txt", mimeType: "text/plain", buffer: Buffer.from(givens.flat().join("")) }, "#blank-input");
  await ask("#more");
  const rows = readFileSync(await (await download("#spreadsheet")).path(), "utf8").trim().split(/\r?\n/);
  assert.equal(rows[0], "file,page,right,wrong,empty,doubtful,not marked,note,puzzle 1");
  assert.equal(rows[1], `"'=小明.jpg",1,${marks.right},2,${marks.empty},0,0,"",${marks.right}`);
  assert.match(rows.at(-1), /^"pupil10.jpg",.*not a copy/);
});

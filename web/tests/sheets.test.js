// Pages of several puzzles, and files of several pages.
import assert from "node:assert/strict";
import { file, launch, sample, scenariosIn, slowStorage } from "./browser.js";
import { pagesOf, scanOf } from "./pages.js";

const scenario = scenariosIn(await launch());

const boxOf = (page, selector) => page.locator(selector).boundingBox();
const isWithin = (inner, outer) =>
  inner.x >= outer.x && inner.y >= outer.y && inner.x + inner.width <= outer.x + outer.width && inner.y + inner.height <= outer.y + outer.height;
const SMALL = { x: 0, y: 0, width: 375, height: 553 };

scenario(
  "a picked puzzle is framed, with its hint and its button in view, and keeps its hints",
  async ({ page, tap, press, mode, after, upload }) => {
    await mode("hint");
    await upload("samples/four-puzzles.jpg");
    const pick = (number) => after(() => press(new RegExp(`^Puzzle ${number}`)));
    await pick(3);
    await after(() => tap("#next-hint"));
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

scenario("a tap picks a puzzle, and a pinch zooms without tapping", async ({ page, context, tap, after, upload }) => {
  await upload("samples/four-puzzles.jpg");
  assert.match(await page.textContent("#title"), /^4x4/);
  await after(() => tap("[data-puzzle='3'] [data-cell=r5c5]"));
  assert.match(await page.textContent("#title"), /^9x9/);
  const [before, touch] = [await boxOf(page, "#picture"), await context.newCDPSession(page)];
  for (const [type, reach] of [["touchStart", 30], ["touchMove", 45], ["touchMove", 60], ["touchEnd", 0]]) {
    const touchPoints = reach ? [-1, 1].map((side, id) => ({ x: 195 + side * reach, y: 250, id })) : [];
    await touch.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
  await page.waitForFunction((width) => document.getElementById("picture").clientWidth > 1.7 * width, before.width);
  assert.ok(await page.isHidden("#editor"));
});

scenario("Check shows a sheet's total and each puzzle's state", async ({ page, tap, press, mode, after, upload }) => {
  await mode("check");
  await upload({ name: "a.txt", mimeType: "text/plain", buffer: Buffer.from("134224314123321.\n134224314123321.\n11..............\n") });
  for (const [number, key] of [[1, "4"], [2, "3"]]) {
    await after(() => press(new RegExp(`^Puzzle ${number}`)));
    await tap(`[data-puzzle='${number}'] [data-cell=r4c4]`);
    await after(() => page.keyboard.press(key));
  }
  assert.equal(await page.textContent("#total"), "This page: 1 right, 1 wrong, 0 empty, 0 in doubt. Puzzles not marked: 1.");
  assert.deepEqual(await page.locator("#picker button").allTextContents(), ["1 ✓", "2 ✗", "3 ?"]);
});

scenario("a file of several pages is browsed by page, and saved as a whole", async ({ page, tap, after, upload, download }) => {
  await upload("tests/fixtures/three-pages.tif");
  await page.locator("#reading").waitFor({ state: "hidden" });
  const options = await page.locator("#page option").allTextContents();
  assert.deepEqual([options[0], options[2]], ["1/3 three-pages.tif, page 1", "3/3 three-pages.tif, page 3"]);
  assert.match(options[1], /^2\/3 three-pages.tif, page 2 · .*blank/);
  const [last] = await after(() => page.selectOption("#page", { index: 2 }));
  assert.deepEqual([last.page, last.status], [3, "solved"]);
  assert.ok(await page.isDisabled("#next-page"));
  const { name, bytes } = await download(() => tap("#save"));
  assert.deepEqual([name, pagesOf(bytes)], ["three-pages.solved.pdf", 2]);
});

scenario("a long PDF shows its count, can be stopped, and lets a new photo go first", async ({ page, press, after, give, upload }) => {
  const read = async () => Number((await page.textContent("#reading-count")).match(/^Pages read: (\d+) of 6[01]$/)[1]);
  await upload(file("book.pdf", scanOf(Array(60).fill(sample("workbook").buffer))));
  assert.ok((await read()) < 30);

  await give(sample("jigsaw"));
  assert.equal((await after(() => press("Add it to my work")))[0].variant, "jigsaw");
  await press("Stop");
  const storedCount = () => document.querySelector("#reading:not([aria-busy])")?.textContent.match(/(\d+) of 61Read the rest/)?.[1];
  const done = Number(await (await page.waitForFunction(storedCount)).jsonValue());
  assert.ok(done < 50);
  await after(() => page.reload());
  assert.ok([0, 1].includes((await read()) - done), "nothing is read again, and no more is read");
  await press("Read the rest");
  // The count moves on, so no one value of it can be waited for.
  await page.waitForFunction((least) => document.getElementById("reading-count").textContent.match(/\d+/)[0] >= least, done + 2);
}, { before: slowStorage });

scenario("a page is saved flat, its position is copied, and practice is made like it", async ({ page, tap, press, menu, after, upload, download }) => {
  const [first] = await upload("samples/half-done.jpg");
  const [flat, plain] = [await download(() => menu("Save as a flat page")), await download("#save")];
  assert.equal(flat.name, "half-done.flat.png");
  assert.notDeepEqual(flat.bytes.subarray(16, 24), plain.bytes.subarray(16, 24), "its size");

  await menu("Make a practice sheet");
  await page.fill("#practice-count", "2");
  const practice = await download(() => press("Save the PDF", "#practising"));
  assert.deepEqual([practice.name, pagesOf(practice.bytes)], ["half-done.practice.pdf", 2]);

  await menu("Copy for another solver");
  const position = await (await page.waitForFunction(() => document.getElementById("position").value)).jsonValue();
  await press("Close", "#exporting");
  await menu("Type a puzzle");
  await page.fill("#typed-puzzle", position);
  const [again] = await after(() => tap("#use-typed"));
  assert.deepEqual([again.givens, again.written], [first.givens, first.written]);
});

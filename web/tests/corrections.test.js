// No tap changes anything unseen, and no slip loses work.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { inProject, launch, scenariosIn, shoot, valueAt } from "./browser.js";

const scenario = scenariosIn(await launch());

async function correct({ page, after, ask }, cell, kind, key) {
  await ask(`[data-cell=${cell}]`);
  await page.locator(`label:has(#kind-${kind})`).tap();
  return (await after(() => page.getByRole("button", { name: String(key), exact: true }).tap()))[0];
}

const picture = (page) => page.evaluate(async () => [...new Uint8Array(await crypto.subtle.digest("SHA-1", await window.lastView.png.arrayBuffer()))].join());

scenario("a tap corrects an answer or a clue, which is drawn and can be undone", async (visitor) => {
  const { page, after } = visitor;
  const [first] = await after(() => page.tap("#sample"));
  const [[wrong, ...others], untouched] = [first.mistakes, await picture(page)];
  assert.ok(await page.isHidden("#undo"));
  assert.deepEqual((await correct(visitor, wrong, "answer", valueAt(first.solution, wrong))).mistakes, others);
  assert.equal((await correct(visitor, wrong, "clue", valueAt(first.written, wrong))).status, "no_solution");
  assert.equal((await correct(visitor, wrong, "clue", "Empty")).status, "solved");
  assert.equal((await after(() => page.tap("#undo")))[0].status, "no_solution");
  await after(() => page.tap("#undo"));
  assert.deepEqual((await after(() => page.tap("#undo")))[0].mistakes, first.mistakes);
  assert.equal(await picture(page), untouched);

  // A clue that is confirmed changes no verdict, and still shows.
  const at = first.givens.flat().findIndex(Boolean);
  const clue = `r${Math.floor(at / 9) + 1}c${(at % 9) + 1}`;
  await correct(visitor, clue, "clue", valueAt(first.givens, clue));
  assert.notEqual(await picture(page), untouched);
});

scenario("the second half of a double tap presses no key", async ({ page, context, upload }) => {
  await upload("samples/workbook.jpg");
  const touch = await context.newCDPSession(page);
  const tap = async (selector, timestamp) => {
    const { x, y, width, height } = await page.locator(selector).first().boundingBox();
    await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x: x + width / 2, y: y + height / 2 }], timestamp });
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp: timestamp + 0.03 });
  };
  const now = Date.now() / 1000;
  await tap("[data-cell=r5c5]", now);
  await tap("#keys button", now + 0.12);
  await page.waitForTimeout(600);
  assert.ok((await page.isVisible("#editor")) && (await page.isHidden("#undo")));
  await tap("#keys button", Date.now() / 1000);
  await page.locator("#undo").waitFor();
});

scenario("the editor shows the cell's own ink, and takes typed numbers", async ({ page, after, upload, ask }) => {
  const [{ givens, symbols }] = await upload("samples/sixteen.jpg");
  const inkIn = async (index) => {
    await ask(`[data-cell=r${(index >> 4) + 1}c${(index % 16) + 1}]`);
    const middle = () => {
      const { data } = document.getElementById("enlargement").getContext("2d").getImageData(80, 80, 96, 96);
      const reds = data.filter((_, at) => at % 4 === 0);
      return data[3] === 255 && { spread: Math.max(...reds) - Math.min(...reds) };
    };
    return (await (await page.waitForFunction(middle)).jsonValue()).spread;
  };
  assert.ok((await inkIn(givens.flat().findIndex(Boolean))) > 70);
  await page.keyboard.press("Escape");
  const empty = givens.flat().indexOf(0);
  assert.ok((await inkIn(empty)) < 45, "our own answer is not in it");
  assert.equal((await after(() => page.keyboard.type(symbols[11])))[0].written.flat()[empty], 12);
});

scenario("a tap corrects a rule, and a rule that makes no sense changes nothing", async ({ page, after, upload, ask }) => {
  const text = "..34\n3412\n..43\n4321\ncage r1c1 r2c1 5\n";
  const [first] = await upload({ name: "a.txt", mimeType: "text/plain", buffer: Buffer.from(text) });
  assert.deepEqual(first.solution[0], [2, 1, 3, 4]);
  await ask("[data-cell=r1c1]");
  await shoot(page, "rule");
  await page.getByLabel("Its number").fill("4");
  assert.deepEqual((await after(() => page.getByRole("button", { name: "Change" }).tap()))[0].solution[0], [1, 2, 3, 4]);

  await ask("#more");
  await page.tap("#rules summary");
  await page.fill("#rule-line", "cage r9c9 3");
  await page.getByRole("button", { name: "Add the rule" }).tap();
  await page.getByText(/That was not changed: .*r9c9/).waitFor();
  assert.deepEqual((await after(() => page.tap("#undo")))[0].solution, first.solution);
});

scenario("what to tap comes before any advice", async (visitor) => {
  const { page, upload, ask } = visitor;
  const [first] = await upload("samples/workbook.jpg");
  const blotted = await page.evaluate(async (cells) => {
    const photo = await createImageBitmap(window.lastView.png);
    const context = new OffscreenCanvas(photo.width, photo.height).getContext("2d");
    context.drawImage(await createImageBitmap(new Blob([new Uint8Array(cells.bytes)])), 0, 0);
    context.fillStyle = "#c8906e";
    for (const [[left, top], , [right, bottom]] of cells.covered) context.fillRect(left + 5, top + 5, right - left - 10, bottom - top - 10);
    return [...new Uint8Array(await (await context.canvas.convertToBlob({ type: "image/jpeg" })).arrayBuffer())];
  }, { bytes: [...readFileSync(inProject("samples/workbook.jpg"))], covered: first.cells.filter((_, at) => first.givens.flat()[at]).slice(0, 6) });
  const [{ status, doubtful }] = await upload({ name: "a.jpg", mimeType: "image/jpeg", buffer: Buffer.from(blotted) });
  assert.equal(status, "unreadable");
  assert.match(await page.innerText("#words"), /^Tap each cell with a dashed frame/);
  await shoot(page, "doubtful");
  await ask(`[data-cell=${doubtful[0]}]`);
  assert.ok(await page.isChecked("#kind-clue"));
});

scenario("Back closes the editor, and a reload or a stray paste loses nothing", async (visitor) => {
  const { page, after, ask, upload, origin } = visitor;
  const [first] = await after(() => page.tap("#sample"));
  const { mistakes } = await correct(visitor, first.mistakes[0], "answer", valueAt(first.solution, first.mistakes[0]));
  await ask("[data-cell=r1c1]");
  await page.goBack();
  await page.locator("#editor").waitFor({ state: "hidden" });
  assert.equal(page.url(), `${origin}/`);

  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", ".1....2..3....3.");
    document.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  });
  await shoot(page, "replacing");
  await page.getByRole("button", { name: "Keep my work" }).press("Enter");
  await upload("samples/calendar.jpg");
  assert.deepEqual((await after(() => page.tap("#resume")))[0].mistakes, mistakes);
  assert.deepEqual((await after(() => page.reload()))[0].mistakes, mistakes);

  await ask("#more");
  await page.tap("#clear");
  await page.locator("#welcome").waitFor();
  await page.reload();
  const stored = async () => {
    const { keptWork } = await import("./storage.js");
    return (await keptWork()) === undefined;
  };
  assert.ok((await page.evaluate(stored)) && (await page.isVisible("#welcome")));
});

scenario("a bad file's late error leaves the next photo alone", async (visitor) => {
  const { page, after, download } = visitor;
  const bytes = readFileSync(inProject("samples/half-done.jpg"));
  const [puzzle] = await after(async () => {
    await page.evaluate((bytes) => {
      const input = document.getElementById("choose-input");
      const give = (file) => {
        const transfer = new DataTransfer();
        transfer.items.add(file);
        input.files = transfer.files;
        input.dispatchEvent(new Event("change"));
      };
      // The good one follows as soon as the bad one is with the worker.
      const post = Worker.prototype.postMessage;
      Worker.prototype.postMessage = function (...parameters) {
        Worker.prototype.postMessage = post;
        post.apply(this, parameters);
        give(new File([new Uint8Array(bytes)], "good.jpg"));
      };
      give(new File([new Uint8Array(bytes.slice(0, 9000))], "bad.jpg"));
    }, [...bytes]);
    await page.locator("#result").waitFor();
  });
  assert.equal((await correct(visitor, puzzle.mistakes[0], "answer", "Empty")).mistakes.length, puzzle.mistakes.length - 1);
  assert.equal((await download("#save")).suggestedFilename(), "good.solved.png");
});

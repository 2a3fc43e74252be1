// A class, from its photos to its spreadsheet and its PDF.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { cellAt, file, inProject, launch, sample, scenariosIn, slowStorage, valueAt } from "./browser.js";
import { classOf, pagesOf, rowsOf, scanOf } from "./pages.js";

const browser = await launch();
const scenario = scenariosIn(browser);
const { blank, ann, ben, cy, puzzle, scribbled, right, outOf } = await classOf(browser);

const row = (page, index) => page.locator("#pupils li").nth(index);
const score = (name, count) => `${name}: ${count} of ${outOf} right`;
const [wrong] = puzzle.mistakes;

scenario("a class is named, checked in one queue and saved, and the command agrees", async ({ page, tap, press, menu, give, listed, download }) => {
  await tap("#mark-class");
  await give([cy, blank, ann, ben]);
  await page.getByText("It was among the photos").waitFor();
  assert.deepEqual(await listed(3), [score("ann", right), score("ben", right - 3), score("cy", right - 3)]);
  assert.deepEqual(await page.locator("#pupils li").evaluateAll((rows) => rows.map((row) => row.matches(".flagged"))), [false, false, true]);
  assert.ok(await row(page, 0).locator("img").evaluate((head) => head.naturalWidth > head.naturalHeight));
  await row(page, 0).getByRole("textbox").selectText();
  await page.keyboard.type("=Şahin 小明\n");
  assert.equal(await page.getAttribute(":focus", "aria-label"), "The name on ben.jpg");

  await press("Check 2 doubtful cells");
  for (const index of scribbled) await press(String(puzzle.solution.flat()[index]), "#queue");
  const expected = [score("=Şahin 小明", right), score("ben", right - 3), score("cy", right - 1)];
  assert.deepEqual(await listed(3), expected);
  assert.ok((await page.isHidden("#queue")) && (await page.isHidden("#look-at")));
  await page.reload();
  assert.deepEqual(await listed(3), expected);

  const [scores, pdf, corrections] = [await download("#save-scores"), await download("#save-pdf"), await download(() => menu("Save the corrections"))];
  const essentials = (csv) => rowsOf(csv).map((row) => [row.pupil, Number(row.right), row["out of"], row.percent]);
  assert.deepEqual(essentials(scores.bytes).map((row) => row.slice(0, 2)), [["'=Şahin 小明", right], ["ben", right - 3], ["cy", right - 1]]);
  assert.equal(pagesOf(pdf.bytes), 3);

  const folder = mkdtempSync(join(tmpdir(), "snap-solve-"));
  for (const { name, buffer } of [blank, ann, ben, cy, file("fixes.csv", corrections.bytes)]) writeFileSync(join(folder, name), buffer);
  const flags = "--check --no-image --lang=en --sheet blank.jpg --corrections fixes.csv --report scores.csv ann.jpg ben.jpg cy.jpg";
  spawnSync(inProject("target/release/snap-solve"), flags.split(" "), { cwd: folder });
  assert.deepEqual(essentials(readFileSync(join(folder, "scores.csv"))), essentials(scores.bytes));
  rmSync(folder, { recursive: true });
}, { before: slowStorage });

scenario("the command's corrections load, and a row that fits no page is named and kept", async ({ page, tap, menu, give, listed, download }) => {
  await tap("#mark-class");
  await give(blank, "#blank-input");
  await page.locator("#blank-picture").waitFor();
  const rows = ["file,page,puzzle,cell,read,correct", `pupils/ann.jpg,1,1,${wrong},,${valueAt(puzzle.solution, wrong)}`, "pupils/ann.jpg,1,,name,,Anna", "dee.jpg,1,,name,,Dee"];
  await give(file("fixes.csv", rows.join("\r\n")), "#corrections-input");
  await page.getByText("Corrections loaded: 3.").waitFor();
  await give(ann, "#camera-input");
  assert.deepEqual(await listed(1), [score("Anna", right + 1)]);
  assert.match(await page.textContent("#left-out"), /dee\.jpg/);
  assert.ok(rowsOf((await download(() => menu("Save the corrections"))).bytes).some(({ correct }) => correct === "Dee"));
  await give(file("photo.csv", ann.buffer), "#corrections-input");
  await page.getByText(/^photo\.csv: /).waitFor();
  assert.deepEqual(await listed(1), [score("Anna", right + 1)]);
});

scenario("the blank sheet comes and goes and corrections stay, each with its own pupil", async ({ page, tap, press, after, give, upload, correct, listed }) => {
  await upload([ann, ben]);
  await correct(wrong, "answer", valueAt(puzzle.solution, wrong));
  await after(() => tap("#next-page"));
  assert.ok(await page.isHidden("#undo"), "Ann's correction cannot be undone from Ben's page");
  const expected = [score("ann", right + 1), score("ben", right - 3)];
  await give(blank, "#blank-input");
  assert.deepEqual(await listed(2), expected);

  const [{ written }] = await after(() => press("Open: ben.jpg"));
  assert.ok(await page.isHidden("#modes"));
  assert.equal(await page.locator("#cells [aria-label*=Solution]").count(), 0, "a class is always in Check");
  const empty = cellAt(written.flat().findIndex((value, at) => !value && !puzzle.givens.flat()[at]));
  await tap(`[data-cell=${empty}]`);
  assert.ok((await page.isChecked("#kind-answer")) && (await page.isHidden("#kinds")));
  await page.keyboard.press("Escape");
  await page.goBack();
  await listed(2);
  await tap("#remove-blank");
  await page.locator("#add-blank").waitFor();
  assert.deepEqual(await listed(2), expected);
});

scenario("pages are added one at a time, retaken and removed, and the rest stays", async ({ page, tap, press, give, listed }) => {
  await tap("#mark-class");
  // As a phone names them.
  for (const [index, { buffer }] of [ben, cy].entries()) {
    await give(file("image.jpg", buffer), "#camera-input");
    await listed(index + 1);
  }
  await row(page, 0).getByRole("textbox").fill("Ann");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press("Retake: image.jpg")]);
  await chooser.setFiles(file("better.jpg", ann.buffer));
  await press("Retake", "#question");
  await page.getByRole("button", { name: "Open: better.jpg" }).waitFor();
  assert.deepEqual(await listed(2), [score("Ann", right), score("image 2", right - 3)]);
  await press("Remove: image 2.jpg");
  await press("Remove", "#question");
  assert.deepEqual(await listed(1), [score("Ann", right)]);
});

scenario("no page vanishes: one with no puzzle is in the list, the picker, the spreadsheet and the PDF", async ({ page, tap, press, after, give, listed, download }) => {
  await tap("#mark-class");
  await give([file("pile.pdf", scanOf([ann.buffer, sample("calendar").buffer, ben.buffer])), file("zed.jpg", "")]);
  assert.deepEqual((await listed(4)).map((text) => text.endsWith("not marked")), [false, true, false, true]);
  const rows = rowsOf((await download("#save-scores")).bytes);
  assert.deepEqual(rows.map((row) => [row.file, row.page, row.right]), [["pile.pdf", "1", `${right}`], ["pile.pdf", "2", ""], ["pile.pdf", "3", `${right - 3}`], ["zed.jpg", "1", ""]]);
  assert.match(rows[1].note, /No sudoku found/);
  const pdf = await download("#save-pdf");
  assert.equal(pagesOf(pdf.bytes), 4);

  await after(() => press("Open: pile.pdf, page 2"));
  assert.match(await page.locator("#page option").nth(1).textContent(), /^2\/4 pile.pdf, page 2 · No sudoku found/);
  await tap("#to-class");
  await press("Remove: pile.pdf, page 2");
  await listed(3);
  await press("Put back");
  await give(file("marked.pdf", pdf.bytes));
  await page.getByText("marked.pdf: It was saved by snap-solve").waitFor();
  await listed(4);
});

// The tab's current work, and every way in which it is replaced or closed. None loses anything without asking.
import { ask, closeDialogs, onBack } from "./dialogs.js";
import { byId } from "./dom.js";
import { addOldProgress, forgetOldWork, withOldFiles } from "./first-form.js";
import { label } from "./labels.js";
import { markPages, nextToRead, readOn, stopReading, until } from "./marker.js";
import { call, explain } from "./reader.js";
import { leavePage, showPage, showPager } from "./result.js";
import { leaveClass, showClass } from "./roll.js";
import { announce, extentOf, pageName, say, workName } from "./status.js";
import { Keeper, workIn } from "./storage.js";
import { Work, noProgress } from "./work.js";

/** All the files are held in memory. */
const MOST_MEGABYTES = 200;

/** The last that could be read. One that fails never takes its place. @type {Work | undefined} */
export let work;
/** @type {Keeper | undefined} */
export let keeper;
/** What is being opened in its place. @type {Work | undefined} */
let candidate;

/** Shows the current work as it stands, or the start. */
export function show() {
  const isList = work?.progress.isClass && !work.progress.at;
  candidate = undefined;
  markPages(work);
  leavePage();
  leaveClass();
  onBack(work?.progress.isClass && !isList ? () => goTo(null) : undefined);
  document.body.classList.toggle("in-class", work?.progress.isClass === true);
  showReading();
  if (!work) return announce("start");
  const stored = () => keeper?.stored;
  return isList ? showClass(work, { goTo, copied, stored }) : showPage(work, { goTo, stored });
}

/** Under new settings. What is being opened or has failed stays as it is. */
export function showAgain() {
  if (candidate) candidate.update();
  else if (document.body.dataset.state !== "failed") show();
}

/** @param {Place | null} at */
export function goTo(at) {
  work?.update({ at, selected: null });
  show();
}

/** @param {string} text */
export function fail(text) {
  candidate = undefined;
  markPages(work);
  leavePage();
  leaveClass();
  showReading();
  announce("failed", text);
  byId("resume").hidden = !work;
  if (work) byId("resume").textContent = label("resume", { name: workName(work.progress) });
}

/** How far a pile has been read, with the way to stop or go on. */
function showReading() {
  const pile = candidate ?? work;
  const [count, left] = [pile?.pages.length ?? 0, pile?.unread.length ?? 0];
  // Marking one page again after a correction is no news.
  byId("reading").hidden = !pile || !(left > 1 || pile.unread.some((page) => !pile.reading(page))) || (count === 1 && !pile.progress.isClass);
  if (!pile) return;
  const isReading = nextToRead(pile) !== undefined;
  byId("reading-count").textContent = label("reading-pages", { done: count - left, count });
  byId("stop").textContent = label(isReading ? "stop" : "continue");
  byId("stop").onclick = () => (candidate ? show() : isReading ? stopReading(pile) : readOn(pile));
}

/**
 * @param {Work} next
 * @param {import("./locker.js").Locker} [locker] Where it is stored already.
 */
function adopt(next, locker) {
  keeper?.close();
  const own = new Keeper(next, locker);
  [work, keeper] = [next, own];
  const changed = async () => {
    if (work !== next) return;
    showReading();
    showPager();
    const { stored } = own;
    byId("reading").setAttribute("aria-busy", "true");
    byId("not-stored").hidden = (await stored) || work !== next;
    if (stored === own.stored) byId("reading").removeAttribute("aria-busy");
  };
  next.addEventListener("change", changed);
  changed();
  return own;
}

/**
 * Reads it behind the busy sign, until `isEnough`.
 * @param {Work} next
 * @param {() => unknown} [isEnough]
 * @returns {Promise<boolean>} False where something else has been asked for meanwhile.
 */
async function audition(next, isEnough) {
  candidate = next;
  leavePage();
  leaveClass();
  announce("busy", label("reading"));
  next.addEventListener("change", showReading);
  markPages(next);
  await until(next, isEnough);
  return candidate === next;
}

/** @param {Work} next */
const firstPuzzle = (next) => next.places.find(({ found }) => found?.puzzles.length)?.place;

/** @param {File[]} files */
async function open(files) {
  const next = new Work();
  next.add(files);
  if (!(await audition(next, () => firstPuzzle(next)))) return;
  const at = firstPuzzle(next);
  if (!at) return fail(next.places.map(({ place, found }) => label("about", { subject: pageName(next, place), text: found?.trouble ?? "" })).join("\n"));
  next.update({ at });
  adopt(next);
  show();
}

/**
 * Copies of the files, since the originals may be moved or changed while we work; or nothing, after saying why.
 * @param {File[]} files
 * @param {Work} [beside] The work that they will join.
 */
async function copied(files, beside) {
  const refuse = beside && document.body.dataset.state !== "failed" ? say : fail;
  if ([...files, ...(beside?.blobs.values() ?? [])].reduce((sum, { size }) => sum + size, 0) > MOST_MEGABYTES * 2 ** 20) {
    return void refuse(label("too-much", { limit: MOST_MEGABYTES }));
  }
  const copies = [];
  for (const file of files) {
    const bytes = await file.arrayBuffer().catch(() => undefined);
    if (!bytes) return void refuse(label("about", { subject: file.name, text: label("unopened") }));
    copies.push(new File([bytes], file.name));
  }
  return copies;
}

/** Whether closing the work would lose more than a photo that can be taken again. */
const isPrecious = () => work !== undefined && !keeper?.locker.isKept && (work.progress.edits.length > 0 || work.progress.pages.length > 1 || work.progress.loaded !== null);
const loss = () => (work && !keeper?.locker.isKept ? label("would-lose", { work: extentOf(work.progress) }) : "");

/**
 * A class takes them in. Other work gives way to them, after a question where that would cost something.
 * @param {File[]} files
 * @param {boolean} [mayBeSlip] As a paste or a drop easily is.
 */
export async function take(files, mayBeSlip) {
  const add = async () => {
    const [current, copies] = [work, await copied(files, work)];
    if (!copies || !current || current !== work) return;
    const [first] = current.add(copies);
    goTo(current.progress.isClass ? null : { ...first, copy: 0 });
  };
  const replace = async () => {
    const copies = await copied(files);
    if (copies) await open(copies);
  };
  if (work?.progress.isClass) await add();
  else if (isPrecious() || (work && mayBeSlip)) ask(label("replacing"), loss(), { add, replace }, "keep-work");
  else await replace();
}

/** The pages that are open become a class. */
export function markClass() {
  work?.update({ isClass: true });
  goTo(null);
}

export function newClass() {
  const begin = () => {
    adopt(new Work(noProgress(true)));
    show();
  };
  if (isPrecious()) ask(label("starting-again"), loss(), { "start-again": begin }, "keep-work");
  else begin();
}

/** @param {File} file It counts only if it can be read. */
export async function addBlank(file) {
  const [current, copies] = [work, await copied([file], work)];
  if (!copies || !current) return;
  say(label("reading"));
  try {
    const blank = current.admit(copies[0]);
    const upload = current.upload(blank);
    const look = await call("readBlank", { ...current.settings, upload });
    if (current !== work) return;
    current.blobs.set(blank.id, upload.blob);
    current.setBlank({ ...blank, ...look });
    markClass();
  } catch (error) {
    if (current === work) say(label("about", { subject: file.name, text: explain(error) }));
  }
}

/** @param {import("./locker.js").Locker} locker */
export async function reopen(locker) {
  const waiting = (candidate = new Work());
  announce("busy", label("loading"));
  const isOurs = await locker.claim();
  const next = await workIn(locker).catch(() => undefined);
  if (candidate !== waiting || !next) {
    if (isOurs) locker.close();
    return candidate === waiting && show();
  }
  // Another tab has it, and neither may overwrite the other.
  adopt(next, isOurs ? locker : undefined);
  await show();
  if (!isOurs) say(label("a-copy"));
}

/** @param {import("./first-form.js").OldWork} old It was kept on the device, and stays so. */
export async function reopenOld(old) {
  const waiting = (candidate = new Work());
  announce("busy", label("loading"));
  const next = await withOldFiles(old).catch((error) => void (candidate === waiting && fail(explain(error))));
  if (!next || candidate !== waiting || !(await audition(next))) return;
  addOldProgress(next, old);
  next.update({ at: next.progress.isClass ? null : (firstPuzzle(next) ?? next.places[0].place) });
  const own = adopt(next);
  own.keepOnDevice(true);
  show();
  if (await own.stored) await forgetOldWork();
}

/** @param {boolean} [isCleared] Then nothing more may be stored. */
export async function close(isCleared) {
  const closing = isCleared ? keeper?.abandon() : keeper?.close();
  [work, keeper] = [undefined, undefined];
  closeDialogs();
  byId("not-stored").hidden = true;
  show();
  await closing;
}

/** @param {() => unknown} then */
export function startAgain(then) {
  const leave = () => close().then(then);
  if (isPrecious()) ask(label("starting-again"), loss(), { "start-again": leave }, "keep-work");
  else leave();
}

addEventListener("online", () => work && !work.progress.stoppedAt && readOn(work));
addEventListener("beforeunload", (event) => {
  const isLasting = keeper?.locker.isKept && byId("not-stored").hidden;
  if (!work || isLasting || work.progress.isSaved || !work.progress.edits.length) return;
  event.preventDefault();
  // Chrome before 119 asks only for this.
  event.returnValue = true;
});

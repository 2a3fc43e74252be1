// The class as a list: its blank sheet, and each pupil's name, score and pages.
import { adoptBlank, showBlank, useAsBlank } from "./blank.js";
import { ask } from "./dialogs.js";
import { box, button, byId, named, withText } from "./dom.js";
import { label } from "./labels.js";
import { doubtsOf, openQueue } from "./queue.js";
import { call, explain } from "./reader.js";
import { chooseFile } from "./sources.js";
import { announce, extentOf, pageName, say } from "./status.js";
import { scoreOf } from "./words.js";
import { isAt } from "./work.js";

/**
 * @typedef {import("./work.js").Work} Work
 * @typedef {{ goTo(place: Place | null): void, copied(files: File[], beside: Work): Promise<File[] | undefined>, stored(): unknown }} Desk
 */

/** @type {{ work: Work, desk: Desk } | undefined} */
let shown;
let [isBusy, isOutdated, made] = [false, false, 0];
/** Each pupil's row, by the first page. They are kept, so that a name is not disturbed while it is typed. @type {Map<string, HTMLElement>} */
let rows = new Map();
/** @type {(work: Work, place: Place) => string} */
const placeKey = (work, place) => `${work.keyOf(place)}/${place.copy}`;

/**
 * @param {Work} work
 * @param {Desk} desk
 */
export function showClass(work, desk) {
  shown = { work, desk };
  work.addEventListener("change", refresh);
  announce("class");
  return refresh();
}

export function leaveClass() {
  shown?.work.removeEventListener("change", refresh);
  shown = undefined;
  rows.clear();
  for (const list of ["pupils", "left-out"]) byId(list).replaceChildren();
}

/** Changes that come while the list is being made are gathered into one more making. It is busy until they are stored. */
async function refresh() {
  isOutdated = true;
  byId("class").setAttribute("aria-busy", "true");
  if (isBusy) return;
  isBusy = true;
  while (isOutdated && shown) {
    const current = shown;
    adoptBlank(current.work);
    showBlank(current.work);
    isOutdated = false;
    const [places, request] = current.work.rollRequest();
    const roll = places.length || request.loaded ? await call("roll", request).catch((error) => say(explain(error))) : { pupils: [], left_out: [], twice: [], misfits: [] };
    // A page may have been removed meanwhile.
    if (roll && current === shown && places.every((place) => current.work.pages.some(({ file }) => file === place.file))) list(current, places, roll);
  }
  isBusy = false;
  const making = ++made;
  await shown?.desk.stored();
  if (!isBusy && making === made && !shown?.work.unread.length) byId("class").removeAttribute("aria-busy");
}

/**
 * @param {{ work: Work, desk: Desk }} current
 * @param {Place[]} places
 * @param {Roll} roll
 */
function list({ work, desk }, places, { pupils, left_out, twice, misfits }) {
  const keyOf = (/** @type {Pupil} */ { pages: [first] }) => placeKey(work, places[first]);
  // Half a name may be another pupil's, and join their pages for a moment.
  const [typedIn] = [...rows].find(([, row]) => row.querySelector("input") === document.activeElement) ?? [];
  if (typedIn && !pupils.some((pupil) => keyOf(pupil) === typedIn) && places.some((place) => placeKey(work, place) === typedIn)) return;
  rows = new Map(pupils.map((pupil) => [keyOf(pupil), rows.get(keyOf(pupil)) ?? newRow(work, places[pupil.pages[0]])]));
  const parent = byId("pupils");
  for (const row of [...parent.children]) if (![...rows.values()].some((kept) => kept === row)) row.remove();
  for (const [index, [, row]] of [...rows].entries()) {
    const { pages } = pupils[index];
    const controls = () => pages.map((page) => pageControls(work, desk, places[page], twice.includes(page), pages.length > 1));
    fill(row, pupils[index], work.found(places[pages[0]])?.head, JSON.stringify([pages.map((page) => places[page]), twice, work.progress.blank?.id, label("open")]), controls);
    if (parent.children[index] !== row) parent.insertBefore(row, parent.children[index] ?? null);
  }

  const listed = new Set(pupils.flatMap(({ pages }) => pages));
  const others = places.flatMap((place, index) => {
    if (listed.has(index)) return [];
    const putBack = () => work.correct({ ...place, puzzle: null, change: { kind: "skip", yes: false } });
    const text = label("about", { subject: pageName(work, place), text: left_out.includes(index) ? label("left-out") : (work.found(place)?.trouble ?? "") });
    return box("aside", withText("span", text), ...(left_out.includes(index) ? [button(label("put-back"), putBack)] : []));
  });
  const ours = work.progress.files.filter(({ isOurs }) => isOurs).map(({ name }) => label("about", { subject: name, text: label("our-own") }));
  byId("left-out").replaceChildren(...others, ...[...ours, ...misfits].map((text) => box("aside", withText("span", text))));

  const counted = places.filter((_, index) => listed.has(index));
  const doubts = doubtsOf(work, counted).length;
  byId("pupil-count").textContent = pupils.length ? label("pupils", { count: pupils.length }) : "";
  byId("class-how").hidden = work.pages.length > 0;
  byId("class-results").hidden = !pupils.length;
  Object.assign(byId("look-at"), { hidden: !doubts, textContent: label("look-at", { count: doubts }), onclick: () => openQueue(work, counted) });
}

/**
 * @param {Work} work
 * @param {Place} place The pupil's first page.
 */
function newRow(work, place) {
  const page = pageName(work, place);
  const head = Object.assign(new Image(), { className: "head", alt: label("head", { page }) });
  const name = named(Object.assign(document.createElement("input"), { type: "text", autocomplete: "off" }), label("name-for", { page }));
  name.oninput = () => work.correct({ ...place, puzzle: null, change: { kind: "name", name: name.value.trim() } });
  name.onchange = () => setTimeout(refresh);
  // Enter goes on to the next pupil.
  name.onkeydown = ({ key, isComposing }) => {
    if (key === "Enter" && !isComposing) row.nextElementSibling?.querySelector("input")?.focus();
  };
  const row = document.createElement("li");
  row.append(head, name, box("score"), box("notes"), box("pages"));
  return row;
}

/**
 * @param {HTMLElement} row
 * @param {Pupil} pupil
 * @param {string | null | undefined} picture Of the head of the pupil's first page.
 * @param {string} basis Of the controls, which are made again only when it changes, so that none goes from under a finger.
 * @param {() => HTMLElement[]} controls
 */
function fill(row, pupil, picture, basis, controls) {
  const [head, name, score, notes, pages] = /** @type {[HTMLImageElement, HTMLInputElement, ...HTMLElement[]]} */ ([...row.children]);
  if (picture && head.src !== picture) head.src = picture;
  head.hidden = !picture;
  // Until something is typed, the field shows what the spreadsheet would say.
  name.placeholder = pupil.is_named ? label("name") : pupil.name;
  if (document.activeElement !== name) name.value = pupil.is_named ? pupil.name : "";
  const { marks, out_of } = pupil;
  score.textContent = !marks ? label("state-unmarked") : out_of ? label("right-of", { right: marks.right, count: out_of }) : scoreOf(marks);
  row.classList.toggle("flagged", pupil.notes.length > 0);
  notes.replaceChildren(...(pupil.notes.length ? [withText("strong", `⚑ ${label("state-doubtful")}`)] : []), ...pupil.notes.map((note) => withText("p", note)));
  if (row.dataset.basis !== basis) pages.replaceChildren(...controls());
  row.dataset.basis = basis;
}

/**
 * @param {Work} work
 * @param {Desk} desk
 * @param {Place} place
 * @param {boolean} looksScannedTwice
 * @param {boolean} isOneOfSeveral
 */
function pageControls(work, desk, place, looksScannedTwice, isOneOfSeveral) {
  const page = pageName(work, place);
  const own = () => work.progress.edits.filter(isAt(place));
  const loss = (/** @type {Edit[]} */ edits) => label("would-lose", { work: extentOf({ pages: [place], edits }) });
  // A page of a scan is only left out, and can be put back.
  const remove = () => (work.isAlone(place) ? ask(label("removing", { page }), loss(own()), { remove: () => work.remove(place) }) : work.remove(place));
  const retake = async (/** @type {File} */ file) => {
    const copies = await desk.copied([file], work);
    const corrections = own().filter(({ puzzle, forAll }) => puzzle !== null && !forAll);
    if (!copies) return;
    const replace = () => work.retake(place, copies[0], rowName(place));
    ask(label("retaking", { page }), work.isAlone(place) ? loss(corrections) : "", { retake: replace });
  };
  /** The name that the list has for it, which a new file's name must not change. */
  const rowName = (/** @type {Place} */ at) => rows.get(placeKey(work, at))?.querySelector("input")?.value;
  /** @type {[string, () => void][]} */
  const actions = [["open", () => desk.goTo(place)], ["retake", () => chooseFile("retake", retake)], ["remove", remove]];
  if (looksScannedTwice) actions.push(["not-twice", () => work.correct({ ...place, puzzle: null, change: { kind: "skip", yes: false } })]);
  if (!work.progress.blank && work.found(place)?.isUnfilled) actions.push(["use-as-blank", () => useAsBlank(work, place.file)]);
  const buttons = actions.map(([id, action]) => named(button(label(id), action), label("about", { subject: label(id), text: page })));
  return box("row", ...(isOneOfSeveral ? [withText("span", page)] : []), ...buttons);
}

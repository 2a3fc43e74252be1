// Ties the controls to the current work, and shows what the worker answers.
import { Board } from "./board.js";
import { Failure } from "./channel.js";
import { closeDialogs, openDialog } from "./dialogs.js";
import { byId, typed } from "./dom.js";
import { editCell } from "./editor.js";
import { offerToKeep } from "./keeping.js";
import { label, translatePage } from "./labels.js";
import { recall, remember } from "./preferences.js";
import { listenForFiles } from "./sources.js";
import { forgetWork, keepProgress, keepWork, keptWork } from "./storage.js";
import { Viewfinder } from "./viewfinder.js";
import { showHint, showPager, showPicker, showRules, showVerdict } from "./words.js";
import { TooMuch, Work, reader, uploadsOf } from "./work.js";

/** @type {Mode[]} */
const MODES = ["solve", "check", "hint"];

/** @type {Settings} */
const settings = {
  mode: recall("mode", MODES),
  language: recall("language", navigator.language.startsWith("zh") ? ["zh", "en"] : ["en", "zh"]),
};
/** The last that could be read. One that fails never takes its place. @type {Work | undefined} */
let work;
/** Counts what was asked for. Only the latest is shown, so an old answer or error never lands on a new request. */
let latest = 0;
/** Asks again for the latest, under other settings. */
let repeat = () => {};

const board = new Board({
  onPick: pick,
  onCell: (puzzle, row, column) => work && editCell(puzzle, [row, column], work.photo(settings), correct),
});

/**
 * @param {"start" | "busy" | "failed" | "shown"} state
 * @param {string} text
 */
function announce(state, text = "") {
  document.body.dataset.state = state;
  byId("status").textContent = text;
  byId("resume").hidden = state !== "failed" || !work;
  byId("resume").textContent = label("resume", { name: work?.name ?? "" });
}

/**
 * @param {unknown} error
 * @param {string} name
 */
function explain(error, name) {
  if (error instanceof TooMuch) return label("tooMuch", { name, limit: error.message });
  if (error instanceof Failure && error.blame !== "input") return label(error.blame, { name });
  return label("failed", { name, cause: error instanceof Error ? error.message : String(error) });
}

/**
 * Shows new work, or the old again.
 * @param {string} name
 * @param {() => Promise<Work>} make
 */
async function open(name, make) {
  const asked = ++latest;
  repeat = () => open(name, make);
  announce("busy", label("loading"));
  try {
    const next = await make();
    if (asked !== latest) return;
    const view = await next.view(settings);
    if (asked !== latest) return;
    const [{ trouble }] = view.pages;
    if (trouble && view.pages.length === 1) return announce("failed", `${name}: ${trouble}`);
    const isNew = next !== work;
    work = next;
    byId("result").classList.add("veiled");
    await show(next, view, { reframe: true });
    if (isNew && !(await keepWork(next))) byId("status").textContent = label("notKept");
  } catch (error) {
    if (asked === latest) announce("failed", explain(error, name));
  }
}

/**
 * @param {Partial<Progress>} change It is kept only if the library accepts it.
 * @param {{ reframe?: boolean, picked?: boolean }} [framing]
 */
async function update(change, framing = {}) {
  if (!work) return;
  const [asked, current, before] = [++latest, work, work.progress];
  current.progress = { ...before, ...change };
  byId("result").setAttribute("aria-busy", "true");
  try {
    const view = await current.view(settings);
    if (asked === latest) await show(current, view, framing);
  } catch (error) {
    if (asked !== latest) return;
    current.progress = before;
    const isRefusal = error instanceof Failure && error.blame === "input" && change.edits;
    announce(isRefusal ? "shown" : "failed", isRefusal ? label("refused", { cause: error.message }) : explain(error, current.name));
    byId("result").removeAttribute("aria-busy");
  }
}

/**
 * @param {Work} current
 * @param {View} view
 * @param {{ reframe?: boolean, picked?: boolean }} framing
 */
async function show(current, view, { reframe, picked }) {
  const [asked, { mode }, { page, selected }] = [latest, settings, view];
  const progress = Object.assign(current.progress, { page, selected });
  const puzzle = view.puzzles.find(({ number }) => number === selected);
  const [key, isHinted] = [`${page}/${selected}`, mode === "hint" && puzzle?.solution];
  const hints = progress.asked[key] ?? 0;
  repeat = () => update({}, { reframe: settings.mode !== mode });
  const turnTo = (/** @type {number} */ to) => update({ page: to, selected: null }, { reframe: true });
  showPager(view, mode, turnTo);
  showPicker(view, mode, pick);
  showVerdict(view, puzzle);
  showHint(isHinted ? puzzle : undefined, hints % 2 === 0, () => update({ asked: { ...progress.asked, [key]: hints + 1 } }));
  showRules(puzzle, correct);
  offerToKeep(current.name, view, (kind) => make(current, kind));
  byId("undo").hidden = !progress.edits.length;
  announce("shown");
  if (reframe || picked) board.frame(view, picked || mode === "hint" || view.puzzles.length === 1 ? puzzle : undefined);
  await Promise.all([board.show(view, mode), keepProgress(current)]);
  if (asked !== latest) return;
  byId("result").classList.remove("veiled");
  byId("result").removeAttribute("aria-busy");
  // The page is idle now, so HEIC and PDF support can be fetched for use offline.
  navigator.serviceWorker?.ready.then(({ active }) => active?.postMessage("idle"));
}

/** @param {Puzzle} puzzle */
function pick({ number }) {
  update({ selected: number }, { picked: true });
}

/** @param {Change} change */
function correct(change) {
  const { page, selected, edits } = work?.progress ?? {};
  closeDialogs();
  if (edits && typeof page === "number" && selected) update({ edits: [...edits, { page, puzzle: selected, change }] });
}

function undo() {
  const edits = work?.progress.edits ?? [];
  const last = edits.at(-1);
  const isElsewhere = last?.page !== work?.progress.page || last?.puzzle !== work?.progress.selected;
  if (last) update({ edits: edits.slice(0, -1), page: last.page, selected: last.puzzle }, { picked: isElsewhere });
}

/**
 * @param {Work} current
 * @param {Export} kind
 */
async function make(current, kind) {
  try {
    const blob = await current.export(kind, settings);
    if (document.body.dataset.state === "shown") byId("status").textContent = "";
    return blob;
  } catch (error) {
    byId("status").textContent = label("notSaved", { cause: error instanceof Error ? error.message : String(error) });
  }
}

/** @param {File[]} files */
function openFiles(files) {
  open(files[0].name, async () => new Work({ files: await uploadsOf(files), blank: null }));
}

function showSettings() {
  translatePage(settings.language);
  byId("about").textContent = label(`${settings.mode}About`);
  typed(`mode-${settings.mode}`, HTMLInputElement).checked = true;
}

/** @param {Partial<Settings>} change */
function changeSettings(change) {
  Object.assign(settings, change);
  for (const [name, choice] of Object.entries(change)) remember(name, choice);
  showSettings();
  // The old picture may show answers that the new mode hides.
  if (change.mode) byId("result").classList.add("veiled");
  repeat();
}

function listen() {
  reader.onStage = ({ stage, done, count }) => {
    const isWanted = stage === "saving" || document.body.dataset.state === "busy";
    if (isWanted) byId("status").textContent = label(stage) + (count > 1 ? ` ${done + 1}/${count}` : "");
  };
  listenForFiles({
    onFiles: openFiles,
    onBlank: (file) => {
      const files = work?.uploads.files ?? [];
      open(file.name, async () => new Work({ files, blank: (await uploadsOf([file]))[0] }));
    },
    hasWork: () => work !== undefined,
  });
  const viewfinder = new Viewfinder({
    reader,
    settings,
    onPhoto: (file) => openFiles([file]),
    onFailure: (error) => announce("failed", error instanceof Failure ? explain(error, label("live")) : label("noCamera")),
  });
  for (const opener of document.querySelectorAll("[data-source=live]")) {
    opener.toggleAttribute("hidden", !navigator.mediaDevices);
    opener.addEventListener("click", () => viewfinder.open());
  }
  for (const mode of MODES) {
    byId(`mode-${mode}`).onchange = () => changeSettings({ mode });
    // Arrow keys would wrap round from Hint to Solve, and show everything.
    const outward = { solve: ["ArrowLeft", "ArrowUp"], check: [""], hint: ["ArrowRight", "ArrowDown"] }[mode];
    byId(`mode-${mode}`).onkeydown = (event) => void (outward.includes(event.key) && event.preventDefault());
  }
  byId("language").onclick = () => changeSettings({ language: settings.language === "zh" ? "en" : "zh" });
  byId("undo").onclick = undo;
  byId("more").onclick = () => openDialog("menu");
  byId("resume").onclick = () => work && resume(work);
  byId("clear").onclick = async () => {
    closeDialogs();
    work?.close();
    [work, latest, repeat] = [undefined, latest + 1, () => {}];
    await forgetWork();
    announce("start");
  };
}

/** @param {Work} kept */
function resume(kept) {
  work = kept;
  open(kept.name, async () => kept);
}

showSettings();
if (!document.documentElement.classList.contains("unsupported")) {
  listen();
  reader.start();
  // Without a service worker, as on plain HTTP, the page still works online.
  navigator.serviceWorker?.register("offline.js").catch(() => {});
  keptWork().then((kept) => kept && latest === 0 && resume(new Work(kept.uploads, kept.progress, kept.id)));
}

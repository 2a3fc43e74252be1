// Holds what the user asked for, and shows what the worker answers.
import { Board } from "./board.js";
import { byId, typed, withText } from "./dom.js";
import { editCell } from "./editor.js";
import { label, translatePage } from "./labels.js";
import { recall, remember } from "./preferences.js";
import { Solver } from "./solver.js";
import { listenForFiles } from "./sources.js";

/** @type {Mode[]} */
const MODES = ["solve", "check", "hint"];

/** @type {ViewRequest} */
const request = {
  mode: recall("mode", MODES),
  language: recall("language", navigator.language.startsWith("zh") ? ["zh", "en"] : ["en", "zh"]),
  hints: 1,
  selected: null,
  edits: [],
  rules: {},
};
/** The name of the file that the worker holds. @type {string | null} */
let fileName = null;
let pictureUrl = "";

const solver = new Solver((reply) => {
  if ("stage" in reply) return announce("busy", label(reply.stage));
  if ("view" in reply) return show(reply.view);
  if (fileName !== null) announce("failed", label(reply.crashed ? "crashed" : "failed", { name: fileName, cause: reply.error }));
  fileName = null;
});

const board = new Board((puzzle, row, column) => {
  if (puzzle.number !== request.selected) return update({ selected: puzzle.number, hints: 1 });
  editCell(puzzle, row, column, (edit) => update({ edits: [...request.edits, edit], hints: 1 }));
});

/** @param {Partial<ViewRequest>} change */
function update(change) {
  Object.assign(request, change);
  translatePage(request.language);
  byId("about").textContent = label(`${request.mode}About`);
  typed(`mode-${request.mode}`, HTMLInputElement).checked = true;
  if (fileName === null) return;
  byId("result").setAttribute("aria-busy", "true");
  // The old picture may show answers that the new mode hides.
  if (change.mode) byId("result").classList.add("veiled");
  solver.ask(request);
}

/**
 * @param {"busy" | "failed" | "shown"} state
 * @param {string} text
 */
function announce(state, text) {
  document.body.dataset.state = state;
  byId("status").textContent = text;
}

/** @param {View} view */
function show(view) {
  const puzzle = view.puzzles.find(({ number }) => number === view.selected);
  if (!puzzle) return announce("failed", view.advice ?? "");
  request.selected = view.selected;
  URL.revokeObjectURL(pictureUrl);
  pictureUrl = URL.createObjectURL(view.png);
  board.show(view, pictureUrl);
  showPicker(view);
  showWords(puzzle);
  showRules(puzzle);
  offerToKeep(view.png);
  announce("shown", "");
  byId("result").removeAttribute("aria-busy");
}

/** @param {View} view */
function showPicker({ puzzles, selected }) {
  const picker = byId("picker");
  const hadFocus = picker.contains(document.activeElement);
  const buttons = puzzles.map(({ number }) => {
    const button = withText("button", label("puzzle", { number }));
    button.setAttribute("aria-pressed", String(number === selected));
    button.onclick = () => update({ selected: number, hints: 1 });
    return button;
  });
  picker.hidden = puzzles.length < 2;
  picker.replaceChildren(...buttons);
  if (hadFocus) buttons.find((button) => button.getAttribute("aria-pressed") === "true")?.focus();
}

/** @param {Puzzle} puzzle */
function showWords(puzzle) {
  const hints = puzzle.hints ?? [];
  byId("title").textContent = puzzle.title;
  byId("remarks").replaceChildren(...[puzzle.message ?? [], puzzle.remarks].flat().map((text) => withText("p", text)));
  byId("hint").textContent = hints.at(-1)?.text ?? "";
  byId("next-hint").hidden = hints.length < request.hints;
  byId("tap").textContent = label(puzzle.doubtful.length ? "tapDoubtful" : "tapAny");
  byId("text").textContent = puzzle.text;
}

/** @param {Puzzle} puzzle */
function showRules({ number, box, variant }) {
  const change = (/** @type {ViewRequest["rules"][number]} */ rule) =>
    update({ rules: { ...request.rules, [number]: { ...request.rules[number], ...rule } }, hints: 1 });
  const diagonal = typed("diagonal", HTMLInputElement);
  diagonal.checked = request.rules[number]?.diagonal ?? variant === "diagonal";
  diagonal.onchange = () => change({ diagonal: diagonal.checked });
  /** @type {[number, number][]} */
  const shapes = box && box[0] !== box[1] ? [box, [box[1], box[0]]] : [];
  const buttons = shapes.sort().map(([rows, columns]) => {
    const button = withText("button", label("turnBoxes", { rows, columns }));
    button.onclick = () => change({ box: [rows, columns] });
    return button;
  });
  byId("boxes").replaceChildren(...buttons);
}

/** @param {Blob} png */
function offerToKeep(png) {
  const name = `${fileName?.replace(/\.[^.]*$/, "")}.solved.png`;
  const files = [new File([png], name, { type: png.type })];
  Object.assign(typed("save", HTMLAnchorElement), { href: pictureUrl, download: name });
  byId("share").hidden = !navigator.canShare?.({ files });
  // Closing the share sheet rejects, and is no fault.
  byId("share").onclick = () => navigator.share({ files }).catch(() => {});
}

listenForFiles((file) => {
  fileName = file.name;
  Object.assign(request, { hints: 1, selected: null, edits: [], rules: {} });
  byId("file-name").textContent = file.name;
  byId("result").classList.add("veiled");
  board.zoomTo(1);
  announce("busy", label("loading"));
  solver.ask(request, file);
});
for (const mode of MODES) {
  byId(`mode-${mode}`).onchange = () => {
    remember("mode", mode);
    update({ mode, hints: 1 });
  };
}
byId("language").onclick = () => {
  update({ language: request.language === "zh" ? "en" : "zh" });
  remember("language", request.language);
};
byId("picture").onload = () => byId("result").classList.toggle("veiled", byId("result").hasAttribute("aria-busy"));
byId("next-hint").onclick = () => update({ hints: request.hints + 1 });

update({});
// Without a service worker, as on plain HTTP, the page still works online.
navigator.serviceWorker?.register("offline.js").catch(() => {});

// What is said around the picture: the page, its puzzles' states, the verdict, and the hint.
import { button, byId, typed, withText } from "./dom.js";
import { label } from "./labels.js";

/**
 * @param {View} view
 * @param {Mode} mode
 * @param {(page: number) => void} onPage
 */
export function showPager({ pages, page }, mode, onPage) {
  const list = typed("page", HTMLSelectElement);
  const options = pages.map(({ name, number, marks, trouble }, index) => {
    const score = trouble ? "?" : mode === "check" && marks && label("rightOf", { right: marks.right, count: count(marks) });
    const words = [name, number && label("page", { number }), score].filter(Boolean).join(" · ");
    return new Option(`${index + 1}/${pages.length} ${words}`, String(index), false, index === page);
  });
  byId("pager").hidden = pages.length < 2;
  list.replaceChildren(...options);
  list.onchange = () => onPage(list.selectedIndex);
  for (const [id, to] of /** @type {const} */ ([["previous-page", page - 1], ["next-page", page + 1]])) {
    Object.assign(byId(id), { disabled: !pages[to], onclick: () => onPage(to) });
  }
}

/** @param {Marks} marks */
const count = ({ right, wrong, empty, doubtful }) => right + wrong + empty + doubtful;

/**
 * @param {Marks | null} marks
 * @returns {[string, import("./labels.js").Label]}
 */
function stateOf(marks) {
  if (!marks) return ["?", "stateUnmarked"];
  if (marks.wrong) return ["✗", "stateWrong"];
  if (marks.doubtful) return ["?", "stateDoubtful"];
  return marks.empty ? ["…", "stateUnfinished"] : ["✓", "stateRight"];
}

/**
 * @param {View} view
 * @param {Mode} mode
 * @param {(puzzle: Puzzle) => void} onPick
 */
export function showPicker({ puzzles, selected, pages, page }, mode, onPick) {
  const picker = byId("picker");
  const hadFocus = picker.contains(document.activeElement);
  const buttons = puzzles.map((puzzle) => {
    const [sign, state] = stateOf(puzzle.marks);
    const shows = mode === "check" || !puzzle.marks;
    const chip = button(`${puzzle.number}${shows ? ` ${sign}` : ""}`, () => onPick(puzzle), puzzle.number === selected);
    chip.ariaLabel = label("puzzle", { number: puzzle.number }) + (shows ? `: ${label(state)}` : "");
    if (shows) chip.dataset.state = state;
    return chip;
  });
  picker.replaceChildren(...(puzzles.length > 1 ? buttons : []));
  const pressed = picker.querySelector(/** @type {"button"} */ ("[aria-pressed=true]"));
  if (pressed) picker.scrollLeft = pressed.offsetLeft - picker.offsetLeft - picker.clientWidth / 2;
  if (hadFocus) pressed?.focus();

  const [{ marks }, unmarked] = [pages[page], puzzles.filter((puzzle) => !puzzle.marks && puzzle.status !== "answer_key").length];
  const total = mode === "check" && puzzles.length > 1 && marks ? label("total", { ...marks }) : "";
  byId("total").textContent = total + (total && unmarked ? label("unmarked", { count: unmarked }) : "");
}

/**
 * @param {View} view
 * @param {Puzzle | undefined} puzzle
 */
export function showVerdict({ pages, page, warnings }, puzzle) {
  byId("title").textContent = puzzle?.title ?? "";
  byId("tap-doubtful").hidden = !puzzle?.doubtful.length || !puzzle.cells.length;
  byId("tap").hidden = !puzzle?.cells.length || !byId("tap-doubtful").hidden;
  const sentences = [pages[page].trouble, puzzle?.message, puzzle?.remarks, warnings].flat();
  byId("remarks").replaceChildren(...sentences.flatMap((text) => (text ? withText("p", text) : [])));
  byId("text").textContent = puzzle?.text ?? "";
  byId("file-name").textContent = pages[page].name;
  byId("words").scrollTop = 0;
}

/**
 * A nudge, or the latest hint one step at a time, or the end of them.
 * @param {Puzzle | undefined} puzzle In Hint, and with a solution.
 * @param {boolean} isNudge
 * @param {() => void} onNext Asks for what follows.
 */
export function showHint(puzzle, isNudge, onNext) {
  const next = byId("next-hint");
  const steps = isNudge ? (puzzle?.nudge ? [puzzle.nudge] : []) : (puzzle?.hints?.at(-1)?.steps ?? []);
  const isFinished = puzzle?.status === "solved" && !puzzle.mistakes.length;
  const showStep = (/** @type {number} */ at) => {
    const place = steps.length > 1 ? label("step", { number: at + 1, count: steps.length }) : "";
    byId("hint").textContent = steps[at] ? place + steps[at].text : puzzle ? label(isFinished ? "lastHint" : "noHint") : "";
    next.textContent = label(isNudge ? "showMe" : at + 1 < steps.length ? "nextStep" : "nextHint");
    next.onclick = () => (at + 1 < steps.length ? showStep(at + 1) : onNext());
  };
  next.hidden = !steps.length;
  showStep(0);
}

/**
 * @param {Puzzle | undefined} puzzle
 * @param {(change: Change) => void} onChange
 */
export function showRules(puzzle, onChange) {
  byId("rules").hidden = !puzzle;
  if (!puzzle) return;
  const { box, diagonal } = puzzle;
  const checkbox = typed("diagonal", HTMLInputElement);
  checkbox.checked = diagonal;
  checkbox.onchange = () => onChange({ kind: "diagonal", on: checkbox.checked });
  /** @type {[number, number][]} */
  const shapes = box && box[0] !== box[1] ? [box, [box[1], box[0]]] : [];
  const turn = (/** @type {[number, number]} */ shape) =>
    button(label("turnBoxes", { rows: shape[0], columns: shape[1] }), () => onChange({ kind: "boxes", shape }));
  byId("boxes").replaceChildren(...shapes.sort().map(turn));
  byId("new-rule").onsubmit = (event) => {
    event.preventDefault();
    onChange({ kind: "rule", line: typed("rule-line", HTMLInputElement).value });
  };
}

// Asks what a cell really holds, beside an enlargement of it.
import { closeDialogs, openDialog } from "./dialogs.js";
import { button, byId, contextOf, drawable, typed } from "./dom.js";
import { label } from "./labels.js";
import { ruleRows } from "./rules.js";
import { boundsOf } from "./zoom.js";

/**
 * @param {CanvasRenderingContext2D} context
 * @param {ImageBitmap} photo
 * @param {Corners} cell
 * @param {number} margin A share of the cell, on each side.
 */
function enlarge(context, photo, cell, margin) {
  const { left, top, width, height } = boundsOf(cell);
  const [side, { width: target }] = [Math.max(width, height) * (1 + 2 * margin), context.canvas];
  context.drawImage(photo, left + (width - side) / 2, top + (height - side) / 2, side, side, 0, 0, target, target);
}

/**
 * @param {Puzzle} puzzle
 * @param {[number, number]} cell Its row and column, from 1.
 * @param {Promise<ImageBitmap | undefined>} photo Without any marks of ours.
 * @param {(change: Change) => void} onChange
 */
export async function editCell(puzzle, [row, column], photo, onChange) {
  const clue = typed("kind-clue", HTMLInputElement);
  const [given, written] = [puzzle.givens, puzzle.written].map((rows) => rows[row - 1][column - 1]);
  // An unread mark is likely an answer where the puzzle solves without it, and a clue where it does not.
  clue.checked = given !== 0 || (written === 0 && puzzle.status !== "solved");
  typed("kind-answer", HTMLInputElement).checked = !clue.checked;

  /** @param {Change} change */
  const finish = (change) => {
    closeDialogs();
    onChange(change);
  };
  const choose = (/** @type {string | null} */ symbol) => finish({ kind: "cell", row, column, clue: clue.checked, symbol });
  const keys = puzzle.symbols.map((symbol, index) => button(symbol, () => choose(symbol), index + 1 === (given || written)));
  byId("editor-title").textContent = label("cell", { row, column });
  byId("keys").style.setProperty("--columns", String(puzzle.size <= 6 ? puzzle.size : puzzle.size === 9 ? 5 : 4));
  byId("keys").replaceChildren(...keys);
  byId("cell-rules").replaceChildren(...ruleRows(puzzle, `r${row}c${column}`, finish));
  byId("erase").onclick = () => choose(null);
  const enlargement = contextOf("enlargement");
  enlargement.clearRect(0, 0, enlargement.canvas.width, enlargement.canvas.height);
  enlargement.canvas.hidden = !puzzle.corners;
  openDialog("editor").onkeydown = typist(puzzle.symbols, keys, choose);

  const bitmap = await photo;
  if (!bitmap || !keys[0].isConnected) return;
  enlarge(enlargement, bitmap, puzzle.cells[(row - 1) * puzzle.size + column - 1], 0.3);
  // A picture has no name to go by, so its key shows it.
  if (puzzle.symbols.every((symbol) => /^(\d+|[a-z])$/i.test(symbol))) return;
  for (const [index, key] of keys.entries()) {
    const example = puzzle.cells[puzzle.givens.flat().indexOf(index + 1)];
    const canvas = Object.assign(document.createElement("canvas"), { width: 96, height: 96, ariaLabel: key.textContent, role: "img" });
    if (!example) continue;
    enlarge(drawable(canvas), bitmap, example, -0.08);
    key.replaceChildren(canvas);
  }
}

/**
 * Takes a symbol as it is typed. Where 1 may go on to 12, it waits for the next key or for Enter.
 * @param {string[]} symbols
 * @param {HTMLButtonElement[]} keys
 * @param {(symbol: string | null) => void} choose
 */
function typist(symbols, keys, choose) {
  let pending = "";
  const starting = (/** @type {string} */ text) => symbols.filter((symbol) => symbol.toLowerCase().startsWith(text.toLowerCase()));
  return (/** @type {KeyboardEvent} */ event) => {
    const isField = event.target instanceof Element && event.target.matches("input:not([type=radio]), select");
    if (isField || event.ctrlKey || event.metaKey || event.altKey) return;
    pending = starting(pending + event.key).length ? pending + event.key : event.key;
    const matches = event.key.length === 1 ? starting(pending) : [];
    if (matches.length === 1) choose(matches[0]);
    else if (matches.length) keys[symbols.indexOf(matches[0])].focus();
    else if (["Backspace", "Delete", "0", "."].includes(event.key)) choose(null);
    else return;
    event.preventDefault();
  };
}

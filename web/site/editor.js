// Asks what a cell really holds.
import { byId, typed, withText } from "./dom.js";
import { label } from "./labels.js";

/**
 * @param {Puzzle} puzzle
 * @param {number} row
 * @param {number} column
 * @param {(edit: Edit) => void} onEdit
 */
export function editCell(puzzle, row, column, onEdit) {
  const dialog = typed("editor", HTMLDialogElement);
  const printed = typed("kind-printed", HTMLInputElement);
  const [given, written] = [puzzle.givens, puzzle.written].map((rows) => rows[row - 1][column - 1]);
  // An unread mark is likely handwriting where the puzzle solves without it, and print where it does not.
  printed.checked = given !== 0 || (written === 0 && puzzle.status !== "solved");
  typed("kind-written", HTMLInputElement).checked = !printed.checked;

  /** @param {string | null} symbol */
  const choose = (symbol) => {
    dialog.close();
    onEdit({ puzzle: puzzle.number, row, column, printed: printed.checked, symbol });
  };
  const keys = puzzle.symbols.map((symbol, index) => {
    const key = withText("button", symbol);
    key.setAttribute("aria-pressed", String(index + 1 === (given || written)));
    key.onclick = () => choose(symbol);
    return key;
  });
  byId("editor-title").textContent = label("cell", { row, column });
  byId("keys").style.setProperty("--columns", puzzle.size % 4 ? "3" : "4");
  byId("keys").replaceChildren(...keys);
  byId("erase").onclick = () => choose(null);
  byId("cancel").onclick = () => dialog.close();
  dialog.showModal();
}

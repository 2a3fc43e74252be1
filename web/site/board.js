// The picture, its zoom, and a tap target over each cell.
import { byId, typed } from "./dom.js";
import { label } from "./labels.js";

const MOST_ZOOM = 5;
/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

export class Board {
  #image = typed("picture", HTMLImageElement);
  #targets = typed("cells", SVGSVGElement);
  #zoom = 1;
  /** The one cell in the tab order; arrow keys reach the others. */
  #current = 0;
  #onTap;

  /** @param {(puzzle: Puzzle, row: number, column: number) => void} onTap Rows and columns count from 1. */
  constructor(onTap) {
    this.#onTap = onTap;
    byId("zoom-in").onclick = () => this.zoomTo(this.#zoom * 1.5);
    byId("zoom-out").onclick = () => this.zoomTo(this.#zoom / 1.5);
  }

  /** @param {number} zoom */
  zoomTo(zoom) {
    const viewport = byId("viewport");
    const before = this.#zoom;
    this.#zoom = Math.min(Math.max(zoom, 1), MOST_ZOOM);
    const aboutCentre = (/** @type {number} */ scroll, /** @type {number} */ size) =>
      ((scroll + size / 2) * this.#zoom) / before - size / 2;
    const left = aboutCentre(viewport.scrollLeft, viewport.clientWidth);
    const top = aboutCentre(viewport.scrollTop, viewport.clientHeight);
    byId("sheet").style.setProperty("--zoom", String(this.#zoom));
    viewport.scrollTo(left, top);
  }

  /**
   * @param {View} view
   * @param {string} url
   */
  show(view, url) {
    const hadFocus = this.#targets.contains(document.activeElement);
    [this.#image.width, this.#image.height] = view.size;
    this.#image.src = url;
    this.#image.alt = label("picture");
    byId("sheet").style.setProperty("--aspect", String(view.size[0] / view.size[1]));
    this.#targets.setAttribute("viewBox", `0 0 ${view.size.join(" ")}`);
    this.#targets.replaceChildren(...view.puzzles.map((puzzle) => this.#group(puzzle, puzzle.number === view.selected)));
    if (hadFocus) this.#targets.querySelector(/** @type {"polygon"} */ ("[tabindex='0']"))?.focus({ preventScroll: true });
  }

  /**
   * @param {Puzzle} puzzle
   * @param {boolean} selected
   */
  #group(puzzle, selected) {
    const group = document.createElementNS("http://www.w3.org/2000/svg", "g");
    group.dataset.puzzle = String(puzzle.number);
    if (!selected) group.setAttribute("aria-hidden", "true");
    const targets = puzzle.cells.map((corners, index) => {
      const [row, column] = [Math.floor(index / puzzle.size) + 1, (index % puzzle.size) + 1];
      const target = document.createElementNS("http://www.w3.org/2000/svg", "polygon");
      target.setAttribute("points", corners.join(" "));
      target.dataset.cell = `r${row}c${column}`;
      target.onclick = () => this.#onTap(puzzle, row, column);
      if (!selected) return target;

      target.classList.toggle("doubtful", puzzle.doubtful.includes(target.dataset.cell));
      target.setAttribute("role", "button");
      target.setAttribute("aria-label", describe(puzzle, row, column));
      target.tabIndex = index === this.#current % puzzle.cells.length ? 0 : -1;
      target.addEventListener("focus", () => {
        this.#current = index;
        for (const other of targets) other.tabIndex = other === target ? 0 : -1;
      });
      target.onkeydown = (event) => {
        const step = ARROWS[event.key];
        if (step) targets[index + step[0] * puzzle.size + step[1]]?.focus();
        else if (event.key === "Enter" || event.key === " ") this.#onTap(puzzle, row, column);
        else return;
        event.preventDefault();
      };
      return target;
    });
    group.append(...targets);
    return group;
  }
}

/**
 * @param {Puzzle} puzzle
 * @param {number} row
 * @param {number} column
 */
function describe(puzzle, row, column) {
  const [given, written] = [puzzle.givens, puzzle.written].map((rows) => rows[row - 1][column - 1]);
  const symbol = puzzle.symbols[(given || written) - 1];
  const parts = [label("cell", { row, column }), symbol ? `${label(given ? "printed" : "written")} ${symbol}` : label("empty")];
  if (puzzle.mistakes.includes(`r${row}c${column}`)) parts.push(label("wrong"));
  if (puzzle.doubtful.includes(`r${row}c${column}`)) parts.push(label("doubtful"));
  return parts.join(", ");
}

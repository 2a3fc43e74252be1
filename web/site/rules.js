// Controls that correct an extra rule. Each yields a line in the form that the command's --rule takes.
import { button, withText } from "./dom.js";
import { label } from "./labels.js";

/** @type {Record<string, import("./labels.js").Label | undefined>} */
const NAMES = {
  house: "ruleHouse",
  cage: "ruleCage",
  arithmetic: "ruleCage",
  even: "ruleEven",
  odd: "ruleOdd",
  greater: "ruleGreater",
  consecutive: "ruleConsecutive",
  double: "ruleDouble",
  sum: "ruleSum",
  thermo: "ruleThermo",
  arrow: "ruleArrow",
};
/** What a mark is most often mistaken for. @type {Record<string, string | undefined>} */
const OPPOSITES = { even: "odd", odd: "even", consecutive: "double", double: "consecutive" };
const SIGNS = { "+": "+", "-": "−", "*": "×", "/": "÷" };

/**
 * A row for each rule on a cell.
 * @param {Puzzle} puzzle
 * @param {string} cell
 * @param {(change: Change) => void} onChange
 */
export function ruleRows({ rules, diagonal, size }, cell, onChange) {
  const isDiagonal = (/** @type {Rule} */ { kind, cells }) => diagonal && kind === "house" && ["r1c1", `r1c${size}`].includes(cells[0]);
  return rules.filter((rule) => rule.cells.includes(cell) && !isDiagonal(rule)).map((rule) => ruleRow(rule, cell, onChange));
}

/**
 * @param {Rule} rule
 * @param {string} cell
 * @param {(change: Change) => void} onChange
 */
function ruleRow(rule, cell, onChange) {
  const cells = rule.kind === "even" || rule.kind === "odd" ? [cell] : rule.cells;
  const [number, opposite] = [rule.sum ?? rule.result, OPPOSITES[rule.kind]];
  const replaces = [rule.kind, ...cells, `${number ?? ""}${rule.op ?? ""}`].join(" ");
  const say = (/** @type {string} */ kind, ending = "", named = cells) => onChange({ kind: "rule", line: [kind, ...named, ending].join(" "), replaces });
  const [first, second] = cells.map((name) => {
    const [row, column] = name.slice(1).split("c");
    return label("cell", { row, column });
  });
  const form = Object.assign(document.createElement("form"), { className: "row" });
  form.append(withText("p", label(NAMES[rule.kind] ?? "ruleHouse", { first, second, count: cells.length })));

  if (number !== undefined) {
    const field = { type: "number", inputMode: "numeric", min: "0", required: true, value: String(number), ariaLabel: label("ruleNumber") };
    const input = Object.assign(document.createElement("input"), field);
    const sign = Object.assign(document.createElement("select"), { ariaLabel: label("ruleSign"), hidden: !rule.op });
    sign.append(...Object.entries(SIGNS).map(([op, shown]) => new Option(shown, op, op === rule.op, op === rule.op)));
    form.append(input, sign, withText("button", label("change")));
    form.onsubmit = (event) => {
      event.preventDefault();
      say(rule.kind, input.value + (rule.op ? sign.value : ""));
    };
  } else if (opposite) {
    form.append(button(label("otherKind"), () => say(opposite)));
  } else if (rule.kind === "greater" || rule.kind === "thermo") {
    form.append(button(label("turnRound"), () => say(rule.kind, "", cells.toReversed())));
  }
  form.append(button(label("remove"), () => say("none")));
  return form;
}

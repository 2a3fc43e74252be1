// Dialogs that Back closes, and that the second half of a double tap cannot press.
import { typed } from "./dom.js";

/** The longest gap in a double tap, in milliseconds. Nobody reads a dialog and answers it sooner. */
const DOUBLE_TAP = 450;

let [lastTap, openingTap] = [-Infinity, -Infinity];
/** Steps back in the history that we took ourselves, and that have yet to arrive. */
let ownSteps = 0;

const openDialogs = () => [...document.querySelectorAll("dialog")].filter((dialog) => dialog.open);

/** Keeps one entry in the history for as long as a dialog is open. */
function matchHistory() {
  if (ownSteps > 0) return;
  const [isOpen, hasEntry] = [openDialogs().length > 0, history.state === "dialog"];
  if (isOpen && !hasEntry) history.pushState("dialog", "");
  if (!isOpen && hasEntry) {
    ownSteps += 1;
    history.back();
  }
}

export function closeDialogs() {
  for (const dialog of openDialogs()) dialog.close();
}

/**
 * In place of any other.
 * @param {string} id
 */
export function openDialog(id) {
  const dialog = typed(id, HTMLDialogElement);
  closeDialogs();
  openingTap = lastTap;
  dialog.showModal();
  matchHistory();
  return dialog;
}

history.replaceState(null, "");
addEventListener("popstate", () => {
  if (ownSteps > 0) ownSteps -= 1;
  else closeDialogs();
  matchHistory();
});
addEventListener("close", matchHistory, true);
addEventListener(
  "click",
  (event) => {
    const target = event.target instanceof Element ? event.target : null;
    // A key has no count of clicks.
    if (event.detail > 0) lastTap = event.timeStamp;
    if (event.detail > 0 && target?.closest("dialog") && lastTap - openingTap < DOUBLE_TAP) {
      event.preventDefault();
      event.stopPropagation();
    } else if (target?.matches("[data-close]")) {
      closeDialogs();
    }
  },
  true,
);

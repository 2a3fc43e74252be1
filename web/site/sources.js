// The ways in which work arrives: camera, picker, drop, paste, typing and the sample.
import { closeDialogs, openDialog } from "./dialogs.js";
import { byId, typed } from "./dom.js";

const byName = new Intl.Collator(undefined, { numeric: true });

/**
 * @param {string} id
 * @param {(files: File[]) => void} onFiles
 */
function listenToPicker(id, onFiles) {
  const input = typed(`${id}-input`, HTMLInputElement);
  for (const opener of document.querySelectorAll(`[data-source=${id}]`)) opener.addEventListener("click", () => input.click());
  input.onchange = () => {
    closeDialogs();
    if (input.files?.length) onFiles([...input.files]);
    // So that the same file can be chosen twice.
    input.value = "";
  };
}

/** @param {{ onFiles(files: File[]): void, onBlank(file: File): void, hasWork(): boolean }} listeners */
export function listenForFiles({ onFiles, onBlank, hasWork }) {
  const take = (/** @type {File[]} */ files) => onFiles(files.toSorted((a, b) => byName.compare(a.name, b.name)));
  const takeText = (/** @type {string} */ text) => take([new File([text], "sudoku.txt")]);
  listenToPicker("camera", take);
  listenToPicker("choose", take);
  listenToPicker("blank", ([file]) => onBlank(file));
  byId("sample").onclick = async () => take([new File([await (await fetch("sample.jpg")).blob()], "sample.jpg")]);

  const field = typed("typed-puzzle", HTMLTextAreaElement);
  for (const opener of document.querySelectorAll("[data-source=type]")) opener.addEventListener("click", () => openDialog("typing"));
  byId("use-typed").onclick = () => {
    closeDialogs();
    takeText(field.value);
  };

  /**
   * @param {Event} event
   * @param {DataTransfer | null} data
   */
  const receive = (event, data) => {
    const files = [...(data?.files ?? [])];
    const isField = event.target instanceof Element && event.target.matches("textarea, input:not([type=radio])");
    if (isField && !files.length) return;
    event.preventDefault();
    const text = event.type === "paste" ? (data?.getData("text/plain") ?? "") : "";
    if (!files.length && !text) return;
    const open = () => {
      closeDialogs();
      if (files.length) take(files);
      else takeText(text);
    };
    // A paste or a drop is easily a slip.
    byId("replace").onclick = open;
    if (hasWork()) openDialog("replacing");
    else open();
  };
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => receive(event, event.dataTransfer));
  document.addEventListener("paste", (event) => receive(event, event.clipboardData));
}

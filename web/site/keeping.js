// Saves and shares the result: a picture for one page, a PDF for several, and a spreadsheet of the scores.
import { closeDialogs } from "./dialogs.js";
import { byId } from "./dom.js";

/**
 * @param {string} name Of the first file.
 * @param {View} view
 * @param {(kind: Export) => Promise<Blob | undefined>} make
 */
export function offerToKeep(name, { pages }, make) {
  const isOneFile = pages.every((page) => page.name === name);
  const stem = isOneFile ? name.replace(/\.[^.]*$/, "") : "class";
  const picture = pages.length > 1 ? "pdf" : "png";
  /**
   * @param {Export} kind
   * @param {(file: File) => unknown} use
   */
  const keep = async (kind, use) => {
    closeDialogs();
    const blob = await make(kind);
    if (blob) use(new File([blob], `${stem}.${kind === "csv" ? "scores" : "solved"}.${kind}`, { type: blob.type }));
  };
  byId("save").onclick = byId("save-too").onclick = () => keep(picture, download);
  byId("spreadsheet").onclick = () => keep("csv", download);
  byId("share").hidden = !navigator.canShare?.({ files: [new File([], "a.png", { type: "image/png" })] });
  // Closing the share sheet is no fault. A file that took long to make may no longer be shared, but can be saved.
  const share = (/** @type {File} */ file) => navigator.share({ files: [file] }).catch((error) => error.name === "AbortError" || download(file));
  byId("share").onclick = () => keep(picture, share);
}

let lastUrl = "";

/** @param {File} file */
function download(file) {
  URL.revokeObjectURL(lastUrl);
  lastUrl = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href: lastUrl, download: file.name }).click();
}

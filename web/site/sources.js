// The ways in which a file arrives: camera, picker, drop, paste and the sample.
import { byId, typed } from "./dom.js";

/** @param {(file: File) => void} onFile */
export function listenForFiles(onFile) {
  for (const id of ["camera", "choose"]) {
    const input = typed(`${id}-input`, HTMLInputElement);
    byId(id).onclick = () => input.click();
    input.onchange = () => {
      if (input.files?.[0]) onFile(input.files[0]);
      // So that the same file can be chosen twice.
      input.value = "";
    };
  }
  byId("sample").onclick = async () => onFile(new File([await (await fetch("sample.jpg")).blob()], "sample.jpg"));

  /**
   * @param {Event} event
   * @param {DataTransfer | null} data
   */
  const receive = (event, data) => {
    event.preventDefault();
    const text = event.type === "paste" && data?.getData("text/plain");
    if (data?.files[0]) onFile(data.files[0]);
    else if (text) onFile(new File([text], "sudoku.txt"));
  };
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => receive(event, event.dataTransfer));
  document.addEventListener("paste", (event) => receive(event, event.clipboardData));
}

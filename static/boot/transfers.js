/** Keeps what is dropped or pasted. It cannot be read after its event, and Python may not be there. */

import { isElement } from "./page.js";

/**
 * @param {() => void} onBrought
 * @returns {() => {files: File[], text: string}} gives what has come since it was last called
 */
export function keepTransfers(onBrought) {
  let brought = { files: /** @type {File[]} */ ([]), text: "" };

  /** @param {DragEvent | ClipboardEvent} event */
  function keep(event) {
    const data = "clipboardData" in event ? event.clipboardData : event.dataTransfer;
    const isInField = isElement(event.target) && event.target.closest("input, textarea");
    if (!data || (isInField && !data.types.includes("Files"))) return;
    event.preventDefault();
    if (event.type === "dragover") return;
    brought = { files: [...brought.files, ...data.files], text: data.getData("text/plain") };
    onBrought();
  }

  for (const type of /** @type {const} */ (["dragover", "drop", "paste"])) document.addEventListener(type, keep);
  return () => {
    const taken = brought;
    brought = { files: [], text: "" };
    return taken;
  };
}

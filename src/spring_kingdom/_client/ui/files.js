/** Files to and from the player's computer. */

import { h, topDialog } from "./dom.js";

/** @param {(file: File) => unknown} use called unless the chooser is cancelled */
export function chooseFile(use) {
  // A new input each time, because one that is given the same file again reports no change.
  const input = h("input", { id: "chooser", type: "file", hidden: true });
  input.addEventListener("change", () => input.files?.[0] && use(input.files[0]));
  // Safari on iOS may never report the choice of an input that is not in the document.
  document.getElementById(input.id)?.remove();
  (topDialog() ?? document.body).append(input);
  input.click();
}

/** @param {File} file put among the player's downloads */
export function saveFile(file) {
  const href = URL.createObjectURL(file);
  h("a", { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Opening a saved record as a table. */

import { api } from "../net/api.js";
import { Refusal } from "../net/refusal.js";
import { closeButton, openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { chooseFile } from "../ui/files.js";
import { enterTable } from "./start.js";

/** @param {HTMLElement} button */
export function chooseRecord(button) {
  chooseFile((file) =>
    enterTable(button, () => api.openRecord(file)).catch((error) => {
      if (!(error instanceof Refusal)) throw error;
      openDialog(
        "Open a record",
        h("p", {}, file.name),
        h("p", { class: "alert", role: "alert" }, error.message),
        h("p", { class: "help" }, "A record is the text file that a game’s menu downloads."),
        h("div", { class: "actions" }, closeButton("Close", "primary")),
      );
    }),
  );
}

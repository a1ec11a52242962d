/** The connection of the table's page. */

import { pagePath } from "../net/address.js";
import { api } from "../net/api.js";
import { report } from "../ui/toast.js";

export const connection = api.connect(pagePath()[1]);

/** @type {TableMessage} the latest; it is set before any other listener hears of it */
export let table;
connection.on("table", (latest) => {
  table = latest;
});

/** @type {Connection["request"]} like `connection.request`, but a refusal is shown to the player */
export const send = (type, fields) => connection.request(type, fields).catch(report);

/**
 * @param {HTMLDialogElement} dialog
 * @param {() => void} show called now, and at each change until the dialog closes
 */
export function followTable(dialog, show) {
  if (table) show();
  dialog.addEventListener("close", connection.on("table", show));
}

/** A short message that goes away by itself. */

import { asRefusal } from "../net/refusal.js";
import { h, topDialog } from "./dom.js";

const SHORTEST_MS = 3000;
const SETTLE_MS = 80;
const MS_PER_CHARACTER = 45;

/**
 * @param {string} message
 * @param {"note" | "problem"} [kind]
 */
export function toast(message, kind = "note") {
  document.querySelector(".toast")?.remove();
  const role = kind === "problem" ? "alert" : "status";
  const words = h("span", { "aria-hidden": kind === "note" }, message);
  const element = h("div", { class: `toast ${kind}`, role }, words);
  // Screen readers notice a new alert, but of a status only the changes.
  if (kind === "note") setTimeout(() => element.replaceChildren(message), SETTLE_MS);
  // Whatever is outside a modal dialog lies under its backdrop. A page may keep a place, too.
  (topDialog() ?? document.querySelector(".toasts") ?? document.body).append(element);
  setTimeout(() => element.remove(), SHORTEST_MS + MS_PER_CHARACTER * message.length);
}

/**
 * Show why the server refused, as in `request.catch(report)`. Any other error is a bug: it goes on.
 * @param {unknown} error
 */
export function report(error) {
  toast(asRefusal(error).message, "problem");
}

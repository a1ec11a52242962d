/** Modal dialogs. The browser keeps the focus inside one, and closes it on Escape. */

import { announcer } from "./announce.js";
import { button, h } from "./dom.js";
import "./focus.js";

/**
 * Show a dialog, which leaves the page when it is closed.
 * @param {string} title
 * @param {Child[]} content
 */
export function openDialog(title, ...content) {
  const heading = h("h2", title);
  const dialog = h("dialog.sheet", { "aria-label": title }, heading, ...content);
  dialog.append(announcer());
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * A button that closes the dialog that it is in.
 * @param {string} label
 * @param {string} [kind]
 * @param {string} [answer] becomes the dialog's returnValue
 */
export function closeButton(label, kind = "", answer = "") {
  const made = button(label, () => made.closest("dialog")?.close(answer), kind);
  return made;
}

/**
 * Ask before something that cannot be undone.
 * @param {string} title
 * @param {string} text
 * @param {string} action the label of the button that goes ahead
 * @returns {Promise<boolean>}
 */
export function confirmed(title, text, action) {
  const dialog = openDialog(
    title,
    h("p", { id: "consequence" }, text),
    buttonRow(closeButton("Cancel"), closeButton(action, "danger", "yes")),
  );
  dialog.setAttribute("aria-describedby", "consequence");
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"));
  });
}

/** @param {Child[]} buttons */
export const buttonRow = (...buttons) => h("div.actions.wrap", ...buttons);

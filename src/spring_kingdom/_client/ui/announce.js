/** Words for a screen reader alone. Lines are added, so that a quick second cannot cut off the first. */

import { h, topDialog } from "./dom.js";

const KEPT_LINES = 20;

/** A place for `announce` to write in. It must be in the page before anything is said. */
export const announcer = () => h("div.announcer.visually-hidden", { "aria-live": "polite" });

/** @param {string} text */
export function announce(text) {
  // All that lies outside a modal dialog is silent.
  const region = (topDialog() ?? document).querySelector(".announcer");
  if (!region) return;
  region.append(h("p", text));
  if (region.children.length > KEPT_LINES) region.children[0].remove();
}

export function forgetAnnouncements() {
  for (const region of document.querySelectorAll(".announcer")) region.replaceChildren();
}

/** Places on the game screen that other parts of the page may fill. The screen never clears them. */

import { byId, h } from "../ui/dom.js";

export { addTab, openPanel } from "./panel.js";

/** Buttons in the top bar. */
export const actions = byId("slot-actions");
/** Buttons in the menu's groups. */
export const menu = {
  game: byId("slot-menu-game"),
  people: byId("slot-menu-people"),
  device: byId("slot-menu-device"),
};
/** Cards that float over the sea. */
export const banner = byId("slot-banner");
/** Cards above the island, which shrinks to make room. */
export const notices = byId("slot-notices");
/** Buttons beside "Play again". */
export const result = byId("slot-result");

/** @type {HTMLElement[]} */
const badges = [];

/**
 * Badges beside a player's name.
 * @param {number} seat
 */
export function seatSlot(seat) {
  badges[seat] ??= h("span", { class: "seat-badges" });
  return badges[seat];
}

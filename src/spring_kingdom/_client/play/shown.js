/** The position on the screen. A page has one game screen, and all its parts draw from this. */

import { updated } from "./state.js";

/** @type {State} unset until the screen is first drawn */
export let state;

/** @param {State["table"]} table */
export function takeIn(table) {
  state = updated(state, table);
}

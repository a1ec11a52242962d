/** Questions about who is at a table, and redrawing when the answers change. */

import { refill } from "../play/widgets.js";

/** @import { Table } from "../net/protocol.js" */
/** @import { Child } from "../ui/dom.js" */

/** @param {Table} table */
export const isSeated = (table) => table.seats.some((seat) => seat.yours);

/**
 * Whether anyone is at the table, or expected, who is not at this screen.
 * @param {Table} table
 */
export function hasCompany({ seats, spectators }) {
  return spectators > 0 || seats.some((seat) => seat.kind !== "bot" && !seat.yours);
}

/** @param {Table} table */
export function awaitsMyVote({ proposal, seats }) {
  return proposal?.waiting_for.some((seat) => seats[seat - 1].yours) ?? false;
}

/** @type {WeakMap<HTMLElement, string>} */
const drawnFrom = new WeakMap();

/**
 * Fill an element, unless it shows these facts already. Tables arrive often, and a button that is
 * replaced between press and release is never clicked.
 * @param {HTMLElement} element
 * @param {unknown} facts
 * @param {() => Child[]} content
 */
export function redraw(element, facts, content) {
  const key = JSON.stringify(facts);
  if (drawnFrom.get(element) === key) return;
  drawnFrom.set(element, key);
  refill(element, ...content());
}

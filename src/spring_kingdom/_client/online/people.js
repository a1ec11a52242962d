/** Questions about who is at a table. */

import { botName } from "../play/sentences.js";

/** @import { TableSeat } from "../net/protocol.js" */

/** @param {TableMessage} table */
export const isSeated = (table) => table.seats.some((seat) => seat.yours);

/**
 * Whether anyone is at the table, or expected, who is not at this screen.
 * @param {TableMessage} table
 */
export function hasOthers({ seats, spectators }) {
  return spectators > 0 || seats.some((seat) => seat.kind !== "bot" && !seat.yours);
}

/** @param {TableMessage} table */
export function awaitsMyVote({ proposal, seats }) {
  return proposal?.waiting_for.some((seat) => seats[seat - 1].yours) ?? false;
}

/** @param {TableSeat} seat */
export function whereabouts({ kind, level, yours, connected, away, awaited, resigned }) {
  if (kind === "open") return "Open seat";
  if (kind === "bot") return `Bot, ${botName(level)}`;
  if (resigned) return level ? "Resigned; a bot plays on" : "Resigned";
  if (level) return "A bot is standing in";
  if (yours) return "At this screen";
  if (awaited) return "Not here yet";
  if (!connected) return "Not connected";
  return away ? "Away" : "Connected";
}

/** Who is connected: a mark on each other person's card, and how many are watching. */

import { seatSlot } from "../play/slots.js";
import { fill, h } from "../ui/dom.js";
import { isSeated } from "./company.js";
import { corner } from "./corner.js";

/** @import { Seat } from "../net/protocol.js" */
/** @import { Connection } from "../net/table.js" */

const SIGN_OF_LIFE_MS = 20000;

/** @param {Seat} seat */
export function whereabouts({ kind, level, yours, connected, away, awaited, resigned }) {
  if (kind === "open") return "Open seat";
  if (kind === "bot") return `Bot, ${level}`;
  if (resigned) return level ? "Resigned; a bot plays on" : "Resigned";
  if (level) return "A bot is standing in";
  if (yours) return "At this screen";
  if (awaited) return "Not here yet";
  if (!connected) return "Not connected";
  return away ? "Away" : "Connected";
}

/**
 * Tell the server now and then that somebody is at this screen, and at once if it thinks not.
 * @param {Connection} connection
 */
function reportPresence(connection) {
  let last = 0;
  connection.on("table", ({ seats }) => {
    if (seats.some(({ yours, away }) => yours && away)) last = -Infinity;
  });
  const tell = () => {
    if (performance.now() - last < SIGN_OF_LIFE_MS || connection.link !== "open") return;
    last = performance.now();
    connection.request("here").catch(() => {}); // a lost link is shown elsewhere
  };
  for (const type of ["pointerdown", "pointermove", "keydown"]) addEventListener(type, tell, true);
}

/** @param {Connection} connection */
export function showPresence(connection) {
  reportPresence(connection);
  const audience = h("p");
  corner.append(audience);
  connection.on("table", (table) => {
    audience.hidden = table.spectators === 0 || table.status === "waiting";
    fill(audience, isSeated(table) ? `${table.spectators} watching` : "You are watching");
    for (const seat of table.seats) {
      const slot = seatSlot(seat.seat);
      slot.querySelector(".presence")?.remove();
      if (seat.kind !== "person" || seat.resigned || (seat.yours && !seat.level)) continue;
      const label = whereabouts(seat);
      const state = seat.level ? "bot" : seat.away ? "away" : "here";
      const attributes = { class: `presence ${state}`, role: "img", "aria-label": label };
      slot.prepend(h("span", { ...attributes, title: label }, h("span", {}, state)));
    }
  });
}

/** Catching up: what the others did since your last turn, and a commentary for spectators. */

import { h } from "../ui/dom.js";
import { logLine } from "./log.js";
import { openPanel } from "./panel.js";
import { written } from "./sentences.js";
import { missedEntries } from "./state.js";

/** @import { Board } from "../board/board.js" */
/** @import { Entry } from "./scene.js" */
/** @import { State } from "./state.js" */

const COMMENTARY_LINES = 3;

/**
 * The one deed that matters most to you, as a button that opens the rest in the log.
 * @param {State} state
 */
export function recap(state) {
  const deeds = missedEntries(state).filter(({ spaces }) => spaces.length > 0);
  /** @param {Entry} entry */
  const hurtsYou = ({ removed = [] }) => removed.some(({ seat }) => seat === state.table.viewpoint);
  const chief =
    deeds.findLast(hurtsYou) ?? deeds.findLast(({ kind }) => kind === "attack") ?? deeds.at(-1);
  if (!chief) return null;
  return h(
    "button",
    { type: "button", class: "recap", onclick: () => openPanel("Log") },
    h("span", {}, "Since your turn: ", ...written(state, chief.text)),
    deeds.length > 1 && h("u", {}, ` ${deeds.length - 1} more`),
  );
}

/**
 * The latest moves, in the place where a player has a hand.
 * @param {State} state
 * @param {Board} board
 */
export function commentary(state, board) {
  const latest = state.scene.turn > 0 ? state.log.filter(({ turn }) => turn > 0) : state.log;
  const lines = latest.slice(-COMMENTARY_LINES).map((entry) => logLine(state, board, entry));
  return (
    lines.length > 0 && h("ul", { class: "commentary", "aria-label": "Latest moves" }, ...lines)
  );
}

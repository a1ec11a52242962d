/** The log, newest turn first. Pointing at a line lights up its spaces. Also its excerpts. */

import { board } from "../board/board.js";
import { shownAs } from "../board/kinds.js";
import { announce } from "../ui/announce.js";
import { h } from "../ui/dom.js";
import { openPanel } from "./panel.js";
import { spoken } from "./sentences.js";
import { state } from "./shown.js";
import { missedEntries } from "./state.js";
import { written } from "./widgets.js";

const COMMENTARY_LINES = 3;

/** @param {Entry} entry */
export function logLine({ text, spaces }) {
  const events = {
    onpointerenter: () => board.light(spaces),
    onpointerleave: () => board.light([]),
  };
  return h("li", events, ...written(text));
}

export const logElement = h("div.log");
/** @type {HTMLElement[]} by turn; setup is turn 0 */
const turns = [];
let drawnNames = "";

/** @param {Entry[]} news to read out */
export function showLog(news) {
  const { table, scene, log } = state;
  const names = JSON.stringify(table.seats.map(({ name, yours }) => [name, yours]));
  const lastKept = log.findLast(({ index }) => index < scene.log.start);
  const from = names === drawnNames ? (lastKept?.turn ?? 0) : 0;
  drawnNames = names;
  for (const section of turns.splice(from)) section?.remove();
  for (const entry of log.filter(({ turn }) => turn >= from)) {
    const lines = sectionOf(entry.turn, scene.turn === 0).lastElementChild;
    lines?.append(logLine(entry));
  }
  const missed = missedEntries(state).map(({ turn }) => turn);
  for (const [turn, section] of turns.entries()) {
    section?.classList.toggle("missed", missed.includes(turn));
  }
  for (const { text } of news) announce(spoken(state, text));
}

/**
 * @param {number} turn
 * @param {boolean} inSetup a finished setup is folded away
 */
function sectionOf(turn, inSetup) {
  if (!turns[turn]) {
    turns[turn] = turn
      ? h("section", h("h3", `Turn ${turn}`), h("ul"))
      : h("details", { open: inSetup }, h("summary", "Setup"), h("ul"));
    logElement.prepend(turns[turn]);
  }
  return turns[turn];
}

/** The one move that matters most to you, as a button that opens the rest in the log. */
export function recap() {
  const missed = missedEntries(state).filter(({ spaces }) => spaces.length > 0);
  /** @param {Entry} entry */
  const hurtsYou = ({ removed = [] }) => removed.some(({ seat }) => seat === state.table.viewpoint);
  const worst =
    missed.findLast(hurtsYou) ??
    missed.findLast(({ kind }) => shownAs(kind).strikes) ??
    missed.at(-1);
  if (!worst) return null;
  return h(
    "button.recap.row",
    { type: "button", onclick: () => openPanel("Log") },
    h("span.one-line", "Since your turn: ", ...written(worst.text)),
    missed.length > 1 && h("u", ` ${missed.length - 1} more`),
  );
}

/** The latest moves, in the place where a player has a hand. */
export function commentary() {
  const latest = state.scene.turn > 0 ? state.log.filter(({ turn }) => turn > 0) : state.log;
  const lines = latest.slice(-COMMENTARY_LINES).map((entry) => logLine(entry));
  for (const line of lines) line.className = "one-line";
  return lines.length > 0 && h("ul.commentary", { "aria-label": "Latest moves" }, ...lines);
}

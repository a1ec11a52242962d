/** The log, newest turn first. Pointing at a line lights up its spaces. Also its excerpts. */

import { announce } from "../ui/announce.js";
import { h } from "../ui/dom.js";
import { addTab, openPanel } from "./panel.js";
import { spoken } from "./sentences.js";
import { missedEntries } from "./state.js";
import { written } from "./widgets.js";

/** @import { Board } from "../board/board.js" */
/** @import { Entry } from "./scene.js" */
/** @import { State } from "./state.js" */

const COMMENTARY_LINES = 3;

/**
 * @param {State} state
 * @param {Board} board
 * @param {Entry} entry
 */
export function logLine(state, board, { text, spaces }) {
  const events = {
    onpointerenter: () => board.light(spaces),
    onpointerleave: () => board.light([]),
  };
  return h("li", events, ...written(state, text));
}

export class Log {
  #board;
  #element = h("div", { class: "log" });
  /** @type {HTMLElement[]} by turn; setup is turn 0 */
  #turns = [];
  #names = "";

  /** @param {Board} board */
  constructor(board) {
    this.#board = board;
    addTab("Log", this.#element);
  }

  /**
   * @param {State} state
   * @param {Entry[]} news to read out
   */
  show(state, news) {
    const { table, scene, log } = state;
    const names = JSON.stringify(table.seats.map(({ name, yours }) => [name, yours]));
    const lastKept = log.findLast(({ index }) => index < scene.log.start);
    const from = names === this.#names ? (lastKept?.turn ?? 0) : 0;
    this.#names = names;
    for (const section of this.#turns.splice(from)) section?.remove();
    for (const entry of log.filter(({ turn }) => turn >= from)) {
      const lines = this.#turn(entry.turn, scene.turn === 0).lastElementChild;
      lines?.append(logLine(state, this.#board, entry));
    }
    const missed = missedEntries(state).map(({ turn }) => turn);
    for (const [turn, section] of this.#turns.entries()) {
      section?.classList.toggle("missed", missed.includes(turn));
    }
    for (const { text } of news) announce(spoken(state, text));
  }

  /**
   * @param {number} turn
   * @param {boolean} inSetup a finished setup is folded away
   */
  #turn(turn, inSetup) {
    if (!this.#turns[turn]) {
      this.#turns[turn] = turn
        ? h("section", {}, h("h3", {}, `Turn ${turn}`), h("ul"))
        : h("details", { open: inSetup }, h("summary", {}, "Setup"), h("ul"));
      this.#element.prepend(this.#turns[turn]);
    }
    return this.#turns[turn];
  }
}

/**
 * The one move that matters most to you, as a button that opens the rest in the log.
 * @param {State} state
 */
export function recap(state) {
  const missed = missedEntries(state).filter(({ spaces }) => spaces.length > 0);
  /** @param {Entry} entry */
  const hurtsYou = ({ removed = [] }) => removed.some(({ seat }) => seat === state.table.viewpoint);
  const worst =
    missed.findLast(hurtsYou) ?? missed.findLast(({ kind }) => kind === "attack") ?? missed.at(-1);
  if (!worst) return null;
  return h(
    "button",
    { type: "button", class: "recap", onclick: () => openPanel("Log") },
    h("span", {}, "Since your turn: ", ...written(state, worst.text)),
    missed.length > 1 && h("u", {}, ` ${missed.length - 1} more`),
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

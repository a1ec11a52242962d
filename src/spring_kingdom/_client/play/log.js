/** The log, newest turn first. Pointing at a line lights up its spaces. */

import { announce } from "../ui/announce.js";
import { h } from "../ui/dom.js";
import { addTab } from "./panel.js";
import { spoken, written } from "./sentences.js";
import { missedEntries } from "./state.js";

/** @import { Board } from "../board/board.js" */
/** @import { Entry } from "./scene.js" */
/** @import { State } from "./state.js" */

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

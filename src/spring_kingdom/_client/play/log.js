/** The log, newest turn first. Pointing at a line lights up its spaces. Also its excerpts. */

import { board } from "../board/board.js";
import { announce } from "../ui/announce.js";
import { h } from "../ui/dom.js";
import { addTab, openPanel } from "./panel.js";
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

export class Log {
  #element = h("div.log");
  /** @type {HTMLElement[]} by turn; setup is turn 0 */
  #turns = [];
  #names = "";

  constructor() {
    addTab("Log", this.#element);
  }

  /** @param {Entry[]} news to read out */
  show(news) {
    const { table, scene, log } = state;
    const names = JSON.stringify(table.seats.map(({ name, yours }) => [name, yours]));
    const lastKept = log.findLast(({ index }) => index < scene.log.start);
    const from = names === this.#names ? (lastKept?.turn ?? 0) : 0;
    this.#names = names;
    for (const section of this.#turns.splice(from)) section?.remove();
    for (const entry of log.filter(({ turn }) => turn >= from)) {
      const lines = this.#turn(entry.turn, scene.turn === 0).lastElementChild;
      lines?.append(logLine(entry));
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
        ? h("section", h("h3", `Turn ${turn}`), h("ul"))
        : h("details", { open: inSetup }, h("summary", "Setup"), h("ul"));
      this.#element.prepend(this.#turns[turn]);
    }
    return this.#turns[turn];
  }
}

/** The one move that matters most to you, as a button that opens the rest in the log. */
export function recap() {
  const missed = missedEntries(state).filter(({ spaces }) => spaces.length > 0);
  /** @param {Entry} entry */
  const hurtsYou = ({ removed = [] }) => removed.some(({ seat }) => seat === state.table.viewpoint);
  const worst =
    missed.findLast(hurtsYou) ?? missed.findLast(({ kind }) => kind === "attack") ?? missed.at(-1);
  if (!worst) return null;
  return h(
    "button",
    { type: "button", class: "recap row", onclick: () => openPanel("Log") },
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

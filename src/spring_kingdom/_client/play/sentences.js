/** Puts players' names into the server's sentences, which call them `{2}` or `{2's}`. */

import { capitalised, h, icon } from "../ui/dom.js";
import { ownSeats } from "./state.js";

/** @import { State } from "./state.js" */

/**
 * @param {State} state
 * @param {string} sentence
 * @returns {{ text: string, seat?: number }[]}
 */
function parts(state, sentence) {
  const own = ownSeats(state);
  return sentence.split(/(\{\d(?:'s)?\})/).map((part, index, all) => {
    if (index % 2 === 0) return { text: part };
    const seat = Number(part[1]);
    const possessive = part.includes("'");
    if (own.length === 1 && own[0] === seat) {
      const you = possessive ? "your" : "you";
      const begins = (index === 1 && all[0] === "") || /[.!?] $/.test(all[index - 1]);
      return { seat, text: begins ? capitalised(you) : you };
    }
    return { seat, text: state.table.seats[seat - 1].name + (possessive ? "’s" : "") };
  });
}

/**
 * @param {State} state
 * @param {string} sentence
 */
export function spoken(state, sentence) {
  return parts(state, sentence)
    .map(({ text }) => text)
    .join("");
}

/**
 * A sentence in which each name has its seat's colour and shape.
 * @param {State} state
 * @param {string} sentence
 */
export function written(state, sentence) {
  return parts(state, sentence).map(({ text, seat }) =>
    seat
      ? h("b", { class: "name", "data-seat": seat }, icon(`seat-${seat}`), h("bdi", {}, text))
      : text,
  );
}

/**
 * @param {number} number
 * @param {string} noun
 */
export const counted = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;

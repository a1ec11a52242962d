/** Puts players' names into the server's sentences, which call them `{2}` or `{2's}`. */

import { ownSeats } from "./state.js";

/**
 * @param {State} state
 * @param {string} sentence
 * @returns {{ text: string, seat?: number }[]}
 */
export function parts(state, sentence) {
  const own = ownSeats(state);
  return sentence.split(/(\{\d(?:'s)?\})/).map((part, index, all) => {
    if (index % 2 === 0) return { text: part };
    const seat = Number(part[1]);
    const possessive = part.includes("'");
    if (own.length === 1 && own[0] === seat) {
      const begins = (index === 1 && all[0] === "") || /[.!?] $/.test(all[index - 1]);
      return { seat, text: (begins ? "You" : "you") + (possessive ? "r" : "") };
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
 * @param {number} number
 * @param {string} noun
 */
export const counted = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;

/** @param {string | null} bot */
export const botName = (bot) => `${bot}`.replace(/^level:/, "level ");

/** Cards and buttons. Each has a key, by which it keeps the focus when the page is drawn again. */

import { capitalised, fill, h, icon, svg } from "../ui/dom.js";
import { oneAtATime } from "../ui/presses.js";
import { parts } from "./sentences.js";
import { state } from "./shown.js";
import { SUITS } from "./state.js";

const GLYPHS = {
  invite: "M9 11a3.5 3.5 0 1 0 0-7 3.5 3.5 0 0 0 0 7M2 20c0-7 14-7 14 0M19 7v6M16 10h6",
  chat: "M4 5h16v11h-9l-5 4v-4H4Z",
  undo: "M8 5 3 10l5 5M3 10h11a5 5 0 0 1 0 10h-3",
  book: "M12 6C9 4 6 4 3 5v14c3-1 6-1 9 1 3-2 6-2 9-1V5c-3-1-6-1-9 1v14",
  log: "M9 6h11M9 12h11M9 18h11M4 6h.1M4 12h.1M4 18h.1",
  menu: "M4 6h16M4 12h16M4 18h16",
  close: "M6 6l12 12M18 6 6 18",
  plus: "M12 5v14M5 12h14",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  left: "M15 5l-7 7 7 7",
  right: "M9 5l7 7-7 7",
  first: "M6 5v14M18 5l-7 7 7 7",
  last: "M18 5v14M6 5l7 7-7 7",
  bulb: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8ZM10 21h4",
  land: "M3 17c3-1 4-8 9-8s6 7 9 8M3 21h18M12 2v4M10 4h4",
  water: "M3 9q3-4 6 0t6 0 6 0M3 16q3-4 6 0t6 0 6 0",
  eraser: "M9 20l-6-6L14 3l7 7-10 10ZM8 9l7 7M11 20h10",
  turn: "M20 4v5h-5M20 9a8 8 0 1 0 0 6",
  flip: "M12 3v18M8 7v10H3ZM16 7v10h5Z",
};

/** @param {keyof typeof GLYPHS} name */
export function glyph(name) {
  const attributes = { class: "icon glyph", viewBox: "0 0 24 24", "aria-hidden": true };
  return svg("svg", attributes, svg("path", { d: GLYPHS[name] }));
}

/**
 * @param {string} label
 * @param {() => unknown} act if it returns a promise, presses are ignored meanwhile
 * @param {string} [kind]
 * @param {Child[]} content shown in place of the label
 */
export function action(label, act, kind = "", ...content) {
  const onclick = oneAtATime(act);
  const attributes = { type: "button", class: `button ${kind}`, "data-key": label, onclick };
  if (content.length === 0) return h("button", attributes, label);
  return h("button", { ...attributes, "aria-label": label, title: label }, ...content);
}

/**
 * One suit for each card of a pile.
 * @param {Cards} cards
 */
export function spread(cards) {
  return SUITS.flatMap((suit, index) => Array.from({ length: cards[index] }, () => suit));
}

/**
 * @typedef {object} CardOptions
 * @property {string} [caption] printed in place of the suit's name
 * @property {string} [label] read out in place of the suit's name
 * @property {string} [key]
 * @property {boolean} [chosen] for a card that can be held up, whether it is
 * @property {(() => unknown) | false} [pick] without it the card is only shown
 */

/**
 * @param {number} seat
 * @param {Suit} suit
 * @param {CardOptions} [options]
 */
export function card(seat, suit, { caption, label, key, chosen, pick } = {}) {
  return h(
    "button.playing-card",
    {
      type: "button",
      "data-seat": seat,
      "data-suit": suit,
      "data-key": key ?? label ?? suit,
      "aria-label": label ?? capitalised(suit),
      "aria-pressed": chosen,
      disabled: !pick,
      onclick: pick,
    },
    icon(`unit-${seat}-${suit}`, "card-emblem"),
    h("span", caption ?? capitalised(suit)),
  );
}

/** @param {number} seat */
export function cardBack(seat) {
  return h("span.playing-card.back", { "data-seat": seat }, icon("keep", "card-emblem"));
}

/** @param {Child[]} cards */
export const row = (...cards) => h("div.hand", ...cards);

/**
 * Buttons one above the other, so that a phone has room for the cards beside them.
 * @param {Child[]} buttons
 */
export const column = (...buttons) => buttons.some(Boolean) && h("div.buttons-beside", ...buttons);

/**
 * Like `fill`, but the focus stays on the control with the same key.
 * @param {HTMLElement} element
 * @param {Child[]} children
 */
export function refill(element, ...children) {
  const focused = document.activeElement;
  const hadFocus = focused instanceof HTMLElement && element.contains(focused);
  fill(element, ...children);
  if (!hadFocus) return;
  const twin = element.querySelector(
    `[data-key="${CSS.escape(focused.dataset.key ?? "")}"]:enabled`,
  );
  (twin instanceof HTMLElement ? twin : element).focus({ preventScroll: true });
}

/**
 * A name with its seat's colour and shape.
 * @param {number | null} seat
 * @param {string} name
 */
export const nameTag = (seat, name) =>
  h("b.name", { "data-seat": seat }, !!seat && icon(`seat-${seat}`), h("bdi", name));

/**
 * A sentence in which each name is a tag.
 * @param {string} sentence
 */
export const written = (sentence) =>
  parts(state, sentence).map(({ text, seat }) => (seat ? nameTag(seat, text) : text));

/** @type {WeakMap<HTMLElement, string>} */
const drawnFrom = new WeakMap();

/**
 * Fill an element, unless it shows these facts already. Tables arrive often, and a button that is
 * replaced between press and release is never clicked.
 * @param {HTMLElement} element
 * @param {unknown} facts
 * @param {() => Child[]} content
 */
export function refillIfChanged(element, facts, content) {
  const key = JSON.stringify(facts);
  if (drawnFrom.get(element) === key) return;
  drawnFrom.set(element, key);
  refill(element, ...content());
}

/** A card for each player: how near they are to winning, and their piles. */

import { buttonRow, closeButton, openDialog } from "../ui/dialog.js";
import { byId, capitalised, h, icon } from "../ui/dom.js";
import { botName, counted, spoken } from "./sentences.js";
import { state } from "./shown.js";
import { ownSeats, SUITS } from "./state.js";
import { refill } from "./widgets.js";

/**
 * An emblem and a number for each suit in a pile.
 * @param {Cards} cards
 * @param {string} [prefix] of the emblems' ids
 */
function suitCounts(cards, prefix = "", whose = "") {
  return SUITS.map((suit, index) => {
    const label = whose + counted(cards[index], suit);
    const attributes = { class: "tally", role: "img", "aria-label": label, title: label };
    return cards[index] > 0 && h("span", attributes, icon(prefix + suit), `${cards[index]}`);
  }).filter(Boolean);
}

/** @param {number} size */
const faceDown = (size) => (size > 0 ? [counted(size, "card")] : []);

/**
 * @param {Player} player
 * @param {boolean} open whether its secrets may be shown
 */
function piles(player, open) {
  const { deck, discard, starting, income } = player;
  // Only a review knows a hand other than the one in the dock.
  const laidOpen = player.seat !== state.table.viewpoint && player.hand;
  const prisoners = player.prisoners?.flatMap(([owner, cards]) =>
    suitCounts(cards, `unit-${owner}-`, spoken(state, `Taken from {${owner}}: `)),
  );
  /**
   * @param {string} name
   * @param {Child[]} content
   */
  const pile = (name, content, className = "") =>
    h(
      "div",
      { class: className },
      h("dt", name),
      h("dd", ...content, content.length === 0 && "none"),
    );
  return h(
    "dl.pile-list",
    pile("Hand", laidOpen ? suitCounts(laidOpen) : faceDown(player.hand_size)),
    pile("Deck", open && deck ? suitCounts(deck) : faceDown(player.deck_size)),
    pile("Discard", suitCounts(discard)),
    income !== null && pile("Next draw", [`${income}`]),
    starting.some(Boolean) && pile("Starting cards", suitCounts(starting), "long"),
    prisoners && pile("Prisoners", prisoners, "long"),
  );
}

/** @param {Player} player */
function seatNote({ seat, out }) {
  const { kind, level, resigned, name } = state.table.seats[seat - 1];
  if (out) return "Out";
  if (resigned) return "Resigned";
  if (kind === "open") return "Open seat";
  if (kind === "bot")
    return name.toLowerCase().includes(botName(level)) ? "" : `${capitalised(botName(level))} bot`;
  return `${ownSeats(state)}` === `${seat}` && name !== "You" ? "You" : "";
}

/**
 * @param {Player} player
 * @param {boolean} open
 */
function seatCard(player, open) {
  const { table } = state;
  const { seat, joined } = player;
  const { name, kind, level } = table.seats[seat - 1];
  const goal = Number(table.rules.castles_to_win);
  const progress = `${joined} of ${goal} castles joined`;
  const note = seatNote(player);
  // Four cards in a row on a phone have room for the names only.
  const markAsBot = kind === "bot" && table.seats.length < 4;
  const hasRoom = table.seats.length === 2 && level?.startsWith("level:");
  const shortNote = hasRoom ? capitalised(botName(level)) : "Bot";
  const inHand = `${counted(player.hand_size, "card")} in hand`;
  const pips = Array.from({ length: goal }, (_, index) =>
    h("span", { class: index < joined ? "won" : "" }, icon("keep")),
  );
  const showPiles = () => {
    const close = buttonRow(closeButton("Close"));
    const dialog = openDialog(name, h("p", `${progress}.`), piles(player, open), close);
    dialog.classList.toggle("shows-cards", open);
  };
  const active = (table.to_move ?? table.outcome?.winner) === seat;
  return h(
    "article.seat",
    { "data-seat": seat, "aria-label": name, "aria-current": active },
    h(
      "div.seat-top.row",
      icon(`seat-${seat}`),
      h("h2.one-line", { class: player.out && "out" }, h("bdi", name)),
      h("span", { class: note === "You" ? "standing fine" : "standing fine wide-only" }, note),
      markAsBot && h("span.standing.fine.narrow-only", shortNote),
      seatBadges(seat),
      h("span.hand-size.narrow-only", { role: "img", "aria-label": inHand }, `${player.hand_size}`),
      h("span.pips", { role: "img", "aria-label": progress, title: progress }, ...pips),
    ),
    piles(player, open),
    h("button.seat-more", {
      type: "button",
      "aria-label": `Piles of ${name}`,
      "data-key": seat,
      onclick: showPiles,
    }),
  );
}

/** @param {boolean} open false while the curtain is drawn */
export function showSeats(open) {
  refill(byId("seats"), ...state.scene.players.map((player) => seatCard(player, open)));
}

/** @type {HTMLElement[]} */
const badges = [];

/**
 * A place beside a player's name for others to fill. It is kept when the card is drawn again.
 * @param {number} seat
 */
export function seatBadges(seat) {
  badges[seat] ??= h("span.seat-badges.row");
  return badges[seat];
}

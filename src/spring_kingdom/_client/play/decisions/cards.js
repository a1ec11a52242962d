/** Decisions that are made by pressing cards. */

import { h, icon } from "../../ui/dom.js";
import { counted, spoken } from "../sentences.js";
import { action, card, row, SUITS } from "../widgets.js";
import { declining } from "./spaces.js";

/** @import { Suit } from "../scene.js" */
/** @import { Context, Decision } from "./decision.js" */

/** @param {string} word */
const asSuit = (word) => /** @type {Suit} */ (word);

/**
 * @param {string[]} suits
 * @param {Suit} suit
 */
const count = (suits, suit) => suits.filter((each) => each === suit).length;

/**
 * @param {Context} context
 * @returns {Decision}
 */
export function garrison({ me, moves, play }) {
  const cards = moves("garrison").map(([suit]) =>
    card(me.seat, asSuit(suit), { pick: () => play(`garrison ${suit}`) }),
  );
  return { controls: [row(...cards)] };
}

/**
 * Three piles to draw from, and a slot for each card that is due.
 * @param {Context} context
 * @returns {Decision}
 */
export function draw({ me, draft, moves, redraft, play }) {
  const draws = moves("draw");
  // Cards that every legal draw includes are no choice, so they start in their slots.
  const forced = SUITS.flatMap((suit) =>
    Array.from({ length: Math.min(...draws.map((each) => count(each, suit))) }, () => suit),
  );
  const drawn = draft.drawn ?? forced;
  /** @param {Suit[]} suits */
  const drawWith = (suits) =>
    draws.find((each) => SUITS.every((suit) => count(each, suit) >= count(suits, suit)));

  const piles = SUITS.map((suit, index) => {
    const left = (me.deck?.[index] ?? 0) - count(drawn, suit);
    const more = drawWith([...drawn, suit]) !== undefined;
    return card(me.seat, suit, {
      label: `Add a ${suit}`,
      // When the deck runs out the rest comes from the discard pile.
      caption: left <= 0 && more ? "Discard" : `${Math.max(left, 0)} left`,
      pick: more && (() => redraft({ drawn: [...drawn, suit] })),
    });
  });
  const slots = draws[0].map((_, index) => {
    const suit = drawn[index];
    if (!suit) return h("span", { class: "slot" });
    const putBack = () => redraft({ drawn: drawn.toSpliced(index, 1) });
    const slot = action(`Put back a ${suit}`, putBack, "slot", icon(`unit-${me.seat}-${suit}`));
    slot.disabled = index < forced.length;
    return slot;
  });
  const confirm = action("Draw", () => play(`draw ${drawWith(drawn)?.join(" ")}`), "primary");
  confirm.disabled = drawn.length < draws[0].length;
  const tray = h("div", { class: "tray" }, h("div", { class: "slots" }, ...slots), confirm);
  return { controls: [h("div", { class: "hand piles" }, ...piles), tray] };
}

/**
 * @param {Context} context
 * @returns {Decision}
 */
export function release({ state, moves, redraft, play }) {
  const prisoners = moves("release").map(([owner, suit]) =>
    card(Number(owner), asSuit(suit), {
      label: spoken(state, `Release {${owner}'s} ${suit}`),
      pick: () => play(`release ${owner} ${suit}`),
    }),
  );
  return {
    ask: "Release a prisoner to deploy a card of your choice",
    controls: [row(...prisoners), action("Cancel", () => redraft({ exchanging: false }))],
  };
}

/**
 * @param {Context} context
 * @returns {Decision}
 */
export function take({ me, moves, play }) {
  const rows = ["deck", "discard"].map((pile) => {
    const cards = moves("take")
      .filter(([, from]) => from === pile)
      .map(([suit]) =>
        card(me.seat, asSuit(suit), {
          caption: pile === "deck" ? "Deck" : "Discard",
          label: `Take a ${suit} from your ${pile === "deck" ? "deck" : "discard pile"}`,
          pick: () => play(`take ${suit} ${pile}`),
        }),
      );
    return cards.length > 0 && row(...cards);
  });
  return { controls: rows };
}

/**
 * One button for each set of prisoners that would pay for the turn.
 * @param {Context} context
 * @returns {Decision}
 */
export function extraTurn(context) {
  const { state, moves, play } = context;
  const ransoms = moves("extra").map(([suit, ...owners]) => {
    const shares = [...new Set(owners)].map((owner) => {
      const number = owners.filter((each) => each === owner).length;
      return `${counted(number, suit)} to {${owner}}`;
    });
    return action(
      spoken(state, `Extra turn: release ${shares.join(" and ")}`),
      () => play(`extra ${suit} ${owners.join(" ")}`),
      "ransom",
      h("span", {}, ...owners.map((owner) => icon(`unit-${owner}-${suit}`))),
      "Extra turn",
    );
  });
  return { controls: [row(...ransoms), declining(context)] };
}

/** Decisions that begin by pressing a card. */

import { h, icon } from "../../ui/dom.js";
import { counted, spoken } from "../sentences.js";
import { groupAt, SUITS } from "../state.js";
import { action, card, column, row, spread } from "../widgets.js";
import { passButton, restingHand } from "./spaces.js";

/** @import { Context, Decide, Offer } from "./decision.js" */

/** @type {<T>(items: T[], item: T) => number} */
const count = (items, item) => items.filter((each) => each === item).length;

/** @type {Decide} */
export function garrison({ me, moves, play }) {
  const cards = moves("garrison").map(({ suit, text }) =>
    card(me.seat, suit, { pick: () => play(text) }),
  );
  return { controls: [row(...cards)] };
}

/**
 * Three piles to draw from, and a slot for each card that is due.
 * @type {Decide}
 */
export function draw({ me, draft, moves, redraft, play }) {
  const draws = moves("draw");
  // Cards that every legal draw includes are no choice, so they start in their slots.
  const forced = SUITS.flatMap((suit) =>
    Array.from({ length: Math.min(...draws.map((each) => count(each.suits, suit))) }, () => suit),
  );
  const drawn = draft.drawn ?? forced;
  /** @param {Suit[]} suits */
  const drawWith = (suits) =>
    draws.find((each) => SUITS.every((suit) => count(each.suits, suit) >= count(suits, suit)));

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
  const slots = draws[0].suits.map((_, index) => {
    const suit = drawn[index];
    if (!suit) return h("span.slot");
    const putBack = () => redraft({ drawn: drawn.toSpliced(index, 1) });
    const slot = action(`Put back a ${suit}`, putBack, "slot", icon(`unit-${me.seat}-${suit}`));
    slot.disabled = index < forced.length;
    return slot;
  });
  const chosen = drawWith(drawn);
  const confirm = action("Draw", () => chosen && play(chosen.text), "primary");
  confirm.disabled = drawn.length < draws[0].suits.length;
  const tray = h("div.tray.stack", h("div.slots", ...slots), confirm);
  return { controls: [h("div.hand.piles", ...piles), tray] };
}

/** @param {Context} context */
const cancelButton = ({ redraft }) => action("Cancel", () => redraft({ begun: undefined }));

/** @param {Context} context */
const exchangeButton = ({ moves, redraft }) =>
  moves("release").length > 0 && action("Exchange", () => redraft({ begun: "release" }));

/**
 * With nothing to deploy, there is only an exchange or going on.
 * @type {Decide}
 */
export function exchange(context) {
  if (context.draft.begun) return release(context);
  const buttons = column(exchangeButton(context), passButton(context, "primary"));
  return { controls: [restingHand(context.me), buttons] };
}

/** @type {Decide} */
function release(context) {
  const { state, moves, play } = context;
  const prisoners = moves("release").map(({ owners: [owner], suit, text }) =>
    card(owner, suit, {
      label: spoken(state, `Release {${owner}'s} ${suit}`),
      pick: () => play(text),
    }),
  );
  return {
    ask: "Release a prisoner to deploy a card of your choice",
    controls: [row(...prisoners), cancelButton(context)],
  };
}

/** @type {Decide} */
export function take({ me, moves, play }) {
  const rows = ["deck", "discard"].map((pile) => {
    const cards = moves("take")
      .filter((move) => move.pile === pile)
      .map(({ suit, text }) =>
        card(me.seat, suit, {
          caption: pile === "deck" ? "Deck" : "Discard",
          label: `Take a ${suit} from your ${pile === "deck" ? "deck" : "discard pile"}`,
          pick: () => play(text),
        }),
      );
    return cards.length > 0 && row(...cards);
  });
  return { controls: rows };
}

/**
 * One button for each set of prisoners that would pay for the turn.
 * @type {Decide}
 */
export function extraTurn(context) {
  const { state, moves, play } = context;
  const buttons = moves("extra").map(({ suit, owners, text }) => {
    const shares = [...new Set(owners)].map((owner) => {
      const number = count(owners, owner);
      return `${counted(number, suit)} to {${owner}}`;
    });
    return action(
      spoken(state, `Extra turn: release ${shares.join(" and ")}`),
      () => play(text),
      "ransom",
      h("span", ...owners.map((owner) => icon(`unit-${owner}-${suit}`))),
      "Extra turn",
    );
  });
  return { controls: [row(...buttons), passButton(context)] };
}

/**
 * Every unit of a group offers its retreat.
 * @param {Context} context
 * @param {Offer["look"]} look
 * @returns {[string, Offer][]}
 */
function retreats({ state, moves }, look) {
  return moves("retreat").flatMap(({ space: first, text: move }) => {
    const offer = { move, look, verb: "Retreat", confirm: true };
    const spaces = groupAt(state.scene, first)?.spaces ?? [];
    return spaces.map((space) => /** @type {[string, Offer]} */ ([space, offer]));
  });
}

/** @type {Decide} */
function retreat(context) {
  return {
    ask: "Pick a group to retreat",
    offers: new Map(retreats(context, "ring")),
    attempt: (space) => `retreat ${space}`,
    controls: [restingHand(context.me), cancelButton(context)],
  };
}

/**
 * Hold up a card and press a space; or retreat a group; or start an exchange.
 * @type {Decide}
 */
export function deploy(context) {
  const { state, me, draft, moves, redraft } = context;
  if (draft.begun) return { release, retreat }[draft.begun](context);
  const { castles, taken, prompt } = state.scene;
  const deploys = moves("deploy");
  const hand = taken ? [taken] : spread(me.hand ?? [0, 0, 0]);
  const held = draft.card ?? 0;

  /** @type {Map<string, Offer>} */
  const offers = new Map();
  for (const { space, suit, text: move } of deploys.filter(({ suit }) => suit === hand[held])) {
    if (groupAt(state.scene, space)) {
      offers.set(space, { move, look: "none", verb: `Replace with a ${suit}`, confirm: true });
    } else {
      const look = castles.includes(space) ? "ring" : "dot";
      offers.set(space, { move, look, verb: `Deploy a ${suit}` });
    }
  }
  const hasButton = prompt?.retreat_button;
  const pressed = hasButton ? [] : retreats(context, deploys.length > 0 ? "none" : "ring");
  for (const [space, offer] of pressed) offers.set(space, offer);

  const cards = hand.map((suit, index) =>
    card(me.seat, suit, {
      key: `card ${index}`,
      chosen: deploys.length > 0 ? index === held : undefined,
      pick: deploys.length > 0 && (() => redraft({ card: index })),
    }),
  );
  return {
    offers,
    attempt: hand.length > 0 ? (space) => `deploy ${hand[held]} ${space}` : undefined,
    controls: [
      cards.length > 0 && row(...cards),
      column(
        hasButton && action("Retreat", () => redraft({ begun: "retreat" })),
        exchangeButton(context),
        passButton(context),
      ),
    ],
  };
}

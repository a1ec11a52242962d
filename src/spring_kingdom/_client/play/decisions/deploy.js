/** Hold up a card and press a space; or press a group to retreat it; or start an exchange. */

import { action, card, row, spread } from "../widgets.js";
import { release } from "./cards.js";
import { declining } from "./spaces.js";

/** @import { Context, Decision, Offer } from "./decision.js" */

/**
 * @param {Context} context
 * @returns {Decision}
 */
export function deploy(context) {
  const { state, me, draft, moves, redraft } = context;
  if (draft.exchanging) return release(context);
  const { groups, castles, taken } = state.scene;
  const deploys = moves("deploy");
  const hand = taken ? [taken] : spread(me.hand ?? [0, 0, 0]);
  const held = draft.card ?? 0;
  /** @param {string} space */
  const groupAt = (space) => groups.find(({ spaces }) => spaces.includes(space));

  /** @type {Map<string, Offer>} */
  const offers = new Map();
  for (const [suit, space] of deploys.filter(([suit]) => suit === hand[held])) {
    const move = `deploy ${suit} ${space}`;
    if (groupAt(space)) {
      offers.set(space, { move, look: "none", verb: `Replace with a ${suit}`, grave: true });
    } else {
      const look = castles.includes(space) ? "ring" : "dot";
      offers.set(space, { move, look, verb: `Deploy a ${suit}` });
    }
  }
  for (const [first] of moves("retreat")) {
    const look = deploys.length > 0 ? "none" : "ring";
    for (const space of groupAt(first)?.spaces ?? []) {
      offers.set(space, { move: `retreat ${first}`, look, verb: "Retreat", grave: true });
    }
  }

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
      moves("release").length > 0 && action("Exchange", () => redraft({ exchanging: true })),
      declining(context),
    ],
  };
}

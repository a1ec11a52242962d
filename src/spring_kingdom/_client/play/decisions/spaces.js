/** Decisions that are made by pressing a space of the board. */

import { action, card, row, spread } from "../widgets.js";

/** @import { Look } from "../../board/marks.js" */
/** @import { Context, Decide, Offer } from "./decision.js" */

/**
 * A hand that is only looked at.
 * @param {Player} player
 */
export function restingHand({ seat, hand, hand_size }) {
  return hand && hand_size > 0 && row(...spread(hand).map((suit) => card(seat, suit)));
}

/**
 * The button for `pass`, if that is legal.
 * @param {Context} context
 */
export function passButton({ state, moves, play }, kind = "") {
  const [pass] = moves("pass");
  if (state.scene.moves.length === 1) kind = "primary";
  return pass && action(state.scene.prompt?.decline ?? "Pass", () => play(pass.text), kind);
}

/**
 * @param {Context} context
 * @param {string} kind
 * @param {Look} look
 * @param {string} verb
 */
function oneSpace(context, kind, look, verb) {
  /** @param {string} space */
  const attempt = (space) => `${kind} ${space}`;
  /** @type {Map<string, Offer>} */
  const offers = new Map();
  for (const { space, text } of context.moves(kind)) offers.set(space, { look, verb, move: text });
  return { offers, attempt, controls: [restingHand(context.me), passButton(context)] };
}

/** @type {Decide} */
export const buildCastle = (context) => oneSpace(context, "castle", "site", "Build a castle");

/** @type {Decide} */
export function attack(context) {
  const decision = oneSpace(context, "attack", "sights", "Attack");
  return { ...decision, spotlight: [...decision.offers.keys()] };
}

/** @type {Decide} */
export function advance(context) {
  const decision = oneSpace(context, "advance", "ring", "Advance this unit");
  const [only, ...others] = decision.offers.values();
  const gap = context.state.scene.focus;
  // With one unit to choose from, it is as natural to press the space where it will go.
  if (gap && only && others.length === 0) {
    decision.offers.set(gap, { ...only, look: "none", verb: "Advance to here" });
  }
  return { ...decision, spotlight: [...decision.offers.keys(), ...(gap ? [gap] : [])] };
}

/** @type {Decide} */
export function relocate({ moves, draft, redraft }) {
  const relocations = moves("relocate");
  const castle = draft.castle ?? relocations[0].space;
  /** @type {Map<string, Offer>} */
  const offers = new Map();
  for (const { space: from, to, text: move } of relocations) {
    if (from === castle) offers.set(to, { look: "site", verb: "Move the castle here", move });
    const look = from === castle ? "chosen" : "ring";
    offers.set(from, { look, verb: "Move this castle", pick: () => redraft({ castle: from }) });
  }
  return { offers, attempt: (space) => `relocate ${castle} ${space}`, controls: [] };
}

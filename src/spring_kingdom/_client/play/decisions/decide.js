/** Which controls go with which kinds of move. */

import { deploy, draw, exchange, extraTurn, garrison, take } from "./cards.js";
import { advance, attack, buildCastle, relocate } from "./spaces.js";
import { layTile } from "./tile.js";

/** @import { Context, Decide } from "./decision.js" */
/** @import { LegalMove } from "../scene.js" */

/** @type {Record<string, Decide>} The first that is on offer decides, and offers the rest too. */
const BY_KIND = {
  tile: layTile,
  castle: buildCastle,
  garrison,
  relocate,
  draw,
  deploy,
  retreat: deploy,
  release: exchange,
  take,
  attack,
  advance,
  extra: extraTurn,
  pass: deploy,
};

/** @param {Omit<Context, "moves">} context */
export function decide(context) {
  const all = /** @type {Required<LegalMove>[]} */ (context.state.scene.moves);
  const unknown = all.find(({ kind }) => !(kind in BY_KIND));
  if (unknown) {
    throw new Error(`"${unknown.kind}" has no controls: add them to BY_KIND in decide.js`);
  }
  /** @param {string} kind */
  const moves = (kind) => all.filter((move) => move.kind === kind);
  const first = Object.keys(BY_KIND).find((kind) => moves(kind).length > 0) ?? "pass";
  return BY_KIND[first]({ ...context, moves });
}

/** Which controls go with which step of a turn. */

import { deploy, draw, extraTurn, garrison, take } from "./cards.js";
import { advance, attack, buildCastle, relocate } from "./spaces.js";
import { layTile } from "./tile.js";

/** @import { Context, Decide } from "./decision.js" */
/** @import { LegalMove } from "../scene.js" */

/** @type {Record<string, Decide>} */
const BY_STEP = {
  tile: layTile,
  castle: buildCastle,
  garrison,
  relocate,
  draw,
  deploy,
  attack,
  advance,
  reserve: buildCastle,
  take,
  place: deploy,
  extra: extraTurn,
};

/** @param {Omit<Context, "moves">} context */
export function decide(context) {
  const { scene } = context.state;
  const all = /** @type {Required<LegalMove>[]} */ (scene.moves);
  /** @param {string} kind */
  const moves = (kind) => all.filter((move) => move.kind === kind);
  return BY_STEP[scene.step]({ ...context, moves });
}

/** Which controls go with which step of a turn. */

import { draw, extraTurn, garrison, take } from "./cards.js";
import { deploy } from "./deploy.js";
import { advance, attack, buildCastle, relocate } from "./spaces.js";
import { layTile } from "./tile.js";

/** @import { Context, Decision } from "./decision.js" */

/** @type {Record<string, (context: Context) => Decision>} */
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
  const { table, scene } = context.state;
  const words = table.legal_moves.map((move) => move.split(" "));
  /** @param {string} kind */
  const moves = (kind) => words.filter(([first]) => first === kind).map((move) => move.slice(1));
  return BY_STEP[scene.step]({ ...context, moves });
}

/** Laying a tile: a ghost that snaps to the legal placements, and turns between them. */

import { distance, least, middle } from "../../board/shapes.js";
import { action, glyph } from "../widgets.js";

/** @import { XY } from "../scene.js" */
/** @import { Context, Decision } from "./decision.js" */

/** @param {Context} context */
function placements({ moves, layout }) {
  const island = middle(Object.values(layout.centres));
  const all = moves("tile").map((words) => {
    const cells = words.map((word) => /** @type {XY} */ (word.split(",").map(Number)));
    const centre = middle(cells.map((cell) => layout.cell(cell)));
    return {
      move: `tile ${words.join(" ")}`,
      cells,
      centre,
      // Cells come in reading order, so tiles that lie the same way have the same offsets.
      orientation: cells.map(([q, r]) => [q - cells[0][0], r - cells[0][1]]).join(" "),
      reach: distance(centre, island),
      bearing: Math.atan2(centre[1] - island[1], centre[0] - island[0]),
    };
  });
  return all.sort((a, b) => a.bearing - b.bearing);
}

/**
 * @template T
 * @param {T[]} items
 * @param {T} item
 * @param {number} step
 */
const cycled = (items, item, step) =>
  items[(items.indexOf(item) + step + items.length) % items.length];

/**
 * @param {Context} context
 * @returns {Decision}
 */
export function layTile(context) {
  const { draft, redraft, play } = context;
  const all = placements(context);
  const ghost = all.find(({ move }) => move === draft.tile) ?? least(all, ({ reach }) => reach);
  const orientations = [...new Set(all.map(({ orientation }) => orientation))];
  /** @param {string} orientation */
  const lying = (orientation) => all.filter((each) => each.orientation === orientation);
  /**
   * @param {string} orientation
   * @param {XY} point
   */
  const nearest = (orientation, point) =>
    least(lying(orientation), ({ centre }) => distance(centre, point)).move;

  /** @param {number} step */
  const slide = (step) => redraft({ tile: cycled(lying(ghost.orientation), ghost, step).move });
  const turn = () =>
    redraft({ tile: nearest(cycled(orientations, ghost.orientation, 1), ghost.centre) });
  const lay = () => play(ghost.move);
  /** @param {XY} point */
  const snap = (point) => {
    const tile = nearest(ghost.orientation, point);
    if (tile === draft.tile) return false;
    redraft({ tile });
    return true;
  };

  const room = new Map(all.flatMap(({ cells }) => cells.map((cell) => [`${cell}`, cell])));
  return {
    tile: { cells: ghost.cells, room: [...room.values()], snap, turn, lay },
    controls: [
      action("Previous place", () => slide(-1), "square", glyph("left")),
      action("Next place", () => slide(1), "square", glyph("right")),
      orientations.length > 1 && action("Turn the tile (R)", turn, "square", glyph("turn")),
      action("Lay tile", lay, "primary"),
    ],
  };
}

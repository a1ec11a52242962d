/** Laying a tile: a ghost that snaps to the legal placements, and turns and flips between them. */

import { distance, least, middle } from "../../board/geometry.js";
import { h } from "../../ui/dom.js";
import { tilePicture } from "../../ui/tile-picture.js";
import { action, glyph } from "../widgets.js";

/** @import { Context, Decide } from "./decision.js" */

/**
 * Cells come in reading order, so tiles that lie the same way have the same offsets.
 * @param {XY[]} cells
 */
const wayOf = (cells) => cells.map(([q, r]) => [q - cells[0][0], r - cells[0][1]]).join(" ");

/** @param {Context} context */
function placements({ moves, layout, state }) {
  const island = middle(Object.values(layout.centres));
  const all = moves("tile").map(({ cells, text }) => {
    const centre = middle(cells.map((cell) => layout.cell(cell)));
    return {
      move: text,
      cells,
      centre,
      way: wayOf(cells),
      reach: distance(centre, island),
      bearing: Math.atan2(centre[1] - island[1], centre[0] - island[0]),
    };
  });
  all.sort((a, b) => a.bearing - b.bearing);
  const ways = new Set(all.map(({ way }) => way));
  // Each kind of tile, with the ways of each face that can be laid somewhere.
  const kinds = state.scene.box?.map(({ left, faces }) => ({
    left,
    cells: faces[0][0],
    faces: faces.map((face) => face.map(wayOf).filter((way) => ways.has(way))),
  })) ?? [{ left: null, cells: [], faces: [[...ways]] }];
  const room = new Map(all.flatMap(({ cells }) => cells.map((cell) => [`${cell}`, cell])));
  return { state, layout, all, kinds, room: [...room.values()] };
}

/** @type {ReturnType<typeof placements> | undefined} A mixed set has thousands of placements. */
let cached;

/**
 * @template T
 * @param {T[]} items
 * @param {T} item
 * @param {number} step
 */
const cycled = (items, item, step) =>
  items[(items.indexOf(item) + step + items.length) % items.length];

/** @type {Decide} */
export function layTile(context) {
  const { draft, redraft, play, state, layout } = context;
  if (cached?.state !== state || cached.layout !== layout) cached = placements(context);
  const { all, kinds, room } = cached;
  const ghost = all.find(({ move }) => move === draft.tile) ?? least(all, ({ reach }) => reach);
  const kind = kinds.find(({ faces }) => faces.flat().includes(ghost.way)) ?? kinds[0];
  const face = kind.faces.find((ways) => ways.includes(ghost.way)) ?? [];
  const back = kind.faces.find((ways) => ways !== face && ways.length > 0);
  /** @param {string} way */
  const lying = (way) => all.filter((each) => each.way === way);
  /**
   * @param {string} way
   * @param {XY} point
   */
  const nearest = (way, point) => least(lying(way), ({ centre }) => distance(centre, point)).move;

  /** @param {number} step */
  const slide = (step) => redraft({ tile: cycled(lying(ghost.way), ghost, step).move });
  /** @param {string} way */
  const hold = (way) => redraft({ tile: nearest(way, ghost.centre) });
  const turn = () => hold(cycled(face, ghost.way, 1));
  // A tile's back turns the other way round.
  const flip = back && (() => hold(back.at(-face.indexOf(ghost.way)) ?? back[0]));
  const lay = () => play(ghost.move);
  /** @param {XY} point */
  const snap = (point) => {
    const tile = nearest(ghost.way, point);
    if (tile === draft.tile) return false;
    redraft({ tile });
    return true;
  };

  const buttons = [
    action("Previous place", () => slide(-1), "square", glyph("left")),
    action("Next place", () => slide(1), "square", glyph("right")),
    face.length > 1 && action("Turn the tile (R)", turn, "square", glyph("turn")),
    flip && action("Flip the tile (F)", flip, "square", glyph("flip")),
    action("Lay tile", lay, "primary"),
  ];
  const tile = { cells: ghost.cells, room, snap, turn, flip, lay };
  if (kinds.length === 1) return { tile, controls: buttons };

  const box = kinds.map((each, index) => {
    const [way] = each.faces.flat();
    const left = each.left === null ? "" : `, ${each.left} left`;
    const chip = action(
      `Shape ${index + 1}, of ${each.cells.length} spaces${left}`,
      () => each === kind || hold(way),
      "tile-chip",
      tilePicture(each.cells, layout.island.corners.length === 6),
      each.left !== null && `×${each.left}`,
    );
    chip.ariaPressed = `${each === kind}`;
    chip.disabled = !way;
    return chip;
  });
  const rows = [h("div.tile-box.wrap", ...box), h("div.tile-box.wrap", ...buttons)];
  return {
    ask: "Choose a tile, and a spot for it along the shore",
    tile,
    controls: [h("div.tray.stack", ...rows)],
  };
}

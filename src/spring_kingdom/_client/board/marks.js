/** What is drawn over and under the position: offers, previews, recent changes, the winning area. */

import { svg } from "../ui/dom.js";
import { skeleton } from "./geometry.js";
import { shownAs } from "./kinds.js";
import { picture, placed, plate, token, unitsOf } from "./pieces.js";

/**
 * How a space on offer looks: a dot on open ground, a ring round a piece, sights on an enemy.
 * @typedef {"dot" | "site" | "ring" | "chosen" | "sights" | "none"} Look
 */

const CROSS = "M-19-19 19 19M19-19-19 19";
const SIGHTS = "M0-54v17M0 54v-17M-54 0h17M54 0h-17M-45 0a45 45 0 1 0 90 0a45 45 0 1 0-90 0";
const RING = "M-46 0a46 46 0 1 0 92 0a46 46 0 1 0-92 0";

/**
 * A line with a contrasting edge, which reads on any background.
 * @param {XY} at
 * @param {string} className
 * @param {string} d
 */
export function edged(at, className, d) {
  const lines = ["edge", "face"].map((part) => svg("path", { class: part, d }));
  return placed(at, `mark ${className}`, ...lines);
}

/**
 * @param {Layout} layout
 * @param {string} space
 * @param {Look} look
 */
export function offer(layout, space, look) {
  const at = layout.centres[space];
  if (look === "none") return [];
  if (look === "dot") return [placed(at, "dot", svg("circle", { r: 7 }))];
  if (look === "site") return [edged(at, "site", layout.outline([0, 0], 0.8))];
  if (look === "chosen") return outlines(layout, [space], look);
  return [edged(at, look, look === "sights" ? SIGHTS : RING)];
}

/**
 * A ring under the pieces that came, and a faint trace over the spaces that pieces left.
 * @param {Layout} layout
 * @param {Scene} scene
 * @param {Pick<Entry, "kind" | "spaces" | "placed" | "removed">[]} entries
 */
export function changes(layout, scene, entries) {
  const units = new Set(unitsOf(scene).map((unit) => unit.space));
  const under = new Map();
  const over = new Map();
  for (const { kind, spaces, placed: arrivals = [], removed = [] } of entries) {
    for (const piece of removed.filter(({ space }) => !units.has(space))) {
      const at = layout.centres[piece.space];
      const trace = placed(at, "trace", token(piece, scene));
      const cross = shownAs(kind).strikes ? [edged(at, "fallen", CROSS)] : [];
      over.set(piece.space, svg("g", trace, ...cross));
    }
    const built = shownAs(kind).builds ? spaces.slice(-1) : [];
    const arrived = arrivals.map(({ space }) => space).filter((space) => units.has(space));
    for (const space of [...built, ...arrived]) {
      under.set(space, edged(layout.centres[space], "fresh", RING));
    }
  }
  return { under: [...under.values()], over: [...over.values()] };
}

/**
 * @param {Layout} layout
 * @param {Scene} scene
 * @param {Preview} preview
 */
export function previewed(layout, scene, preview) {
  const at = layout.centres;
  const arriving = preview.placed.map(({ space }) => space);
  const leaving = preview.removed.filter((space) => !arriving.includes(space));
  return [
    ...leaving.map((space) => edged(at[space], "leaving", CROSS)),
    ...preview.placed.map((piece) => placed(at[piece.space], "ghost", token(piece, scene))),
    ...(preview.castle ? [placed(at[preview.castle], "ghost", picture("castle"))] : []),
    ...preview.gains.map((space) => edged(at[space], "gain", SIGHTS)),
    ...preview.risks.map((space) => edged(at[space], "risk", RING)),
  ];
}

/**
 * @param {Layout} layout
 * @param {string[]} spaces
 * @param {string} className
 */
export function outlines(layout, spaces, className) {
  return layout.points(spaces).map((at) => edged(at, className, layout.outline([0, 0], 0.97)));
}

/**
 * A golden rim round the winning area.
 * @param {Layout} layout
 * @param {Scene} scene
 */
export function winningArea(layout, { result }) {
  if (!result?.winner || result.spaces.length === 0) return [];
  return [plate(layout.points(result.spaces), "laurels", result.winner)];
}

/**
 * Dusk over everything but some spaces.
 * @param {Layout} layout
 * @param {string[]} spaces
 */
export function spotlight(layout, spaces) {
  if (spaces.length === 0) return [];
  const everywhere = { x: -9000, y: -9000, width: 18000, height: 18000 };
  const mask = svg(
    "mask",
    { id: "spotlight" },
    svg("rect", { ...everywhere, fill: "white" }),
    svg("path", {
      d: skeleton(layout.points(spaces)),
      stroke: "black",
      "stroke-width": 122,
    }),
  );
  return [mask, svg("rect", { ...everywhere, class: "dusk", mask: "url(#spotlight)" })];
}

/**
 * A tile about to be laid, among all the places that it could go.
 * @param {Layout} layout
 * @param {XY[]} cells
 * @param {XY[]} room
 */
export function ghostTile(layout, cells, room) {
  /** @type {(some: XY[], scale: number) => string} */
  const outline = (some, scale) => some.map((c) => layout.outline(layout.cell(c), scale)).join("");
  const d = outline(cells, 1);
  const lines = ["edge", "face"].map((part) => svg("path", { class: part, d }));
  return [
    svg("path", { class: "tile-room", d: outline(room, 0.9) }),
    svg("g", { class: "ghost-tile" }, ...lines),
  ];
}

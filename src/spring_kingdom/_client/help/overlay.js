/** Advice drawn over the board: the moves of a turn, and the spaces that a sentence speaks of. */

import { board } from "../board/board.js";
import { distance, plus } from "../board/geometry.js";
import { shownAs } from "../board/kinds.js";
import { edged } from "../board/marks.js";
import { placed, token } from "../board/pieces.js";
import { state } from "../play/shown.js";
import { byId, svg } from "../ui/dom.js";

/** @import { Mark } from "./advice.js" */

/**
 * @typedef {object} Drawing
 * @property {Mark[]} [advised] numbered, with a ghost of each unit that is not there yet
 * @property {boolean} [done] the advised moves have been made on the board that is shown
 * @property {{ marks: Mark[], sign: string }} [faulted]
 * @property {string[]} [noted]
 * @property {string[]} [dangerous]
 */

const RING = "M-50 0a50 50 0 1 0 100 0a50 50 0 1 0-100 0";
const CROSS = "M-22-22 22 22M22-22-22 22";

export class Overlay {
  #layer = svg("g", { class: "art advice-marks", "aria-hidden": true });
  #outlines = svg("g", { class: "advice-marks" });
  /** @type {Drawing} */
  #drawing = {};

  constructor() {
    board.spaces.layer.before(this.#layer);
    board.underlay(this.#outlines);
    // The board may have turned to fit. It began to watch first, so it has been redrawn by now.
    new ResizeObserver(() => this.#redraw()).observe(byId("frame"));
  }

  /** @param {Drawing} drawing */
  draw(drawing) {
    this.#drawing = drawing;
    this.#redraw();
  }

  #redraw() {
    const { layout } = board;
    if (!layout) return;
    const { advised = [], done = false, faulted, noted = [], dangerous = [] } = this.#drawing;
    const at = layout.centres;
    const outline = layout.outline([0, 0], 0.94);
    // Of a turn that went wrong, the deployment is the choice; the rest mostly follows from it.
    const blamed = faulted?.marks.find(({ kind }) => kind === "deploy") ?? faulted?.marks[0];
    const fault = blamed && at[blamed.spaces[0]];
    this.#outlines.replaceChildren(...noted.map((space) => edged(at[space], "noted", outline)));
    this.#layer.replaceChildren(
      ...dangerous.map((space) => edged(at[space], "dangerous", outline)),
      ...dangerous.map((space) => badge(at[space], "dangerous", "!", [-32, -32])),
      ...advised.flatMap((mark) => move(layout, mark, done)),
      ...(fault
        ? [edged(fault, "faulted", RING), badge(fault, "faulted", faulted?.sign ?? "")]
        : []),
      ...advised.flatMap((mark, index) => {
        const [first] = layout.points(mark.spaces);
        const label = advised.length > 1 ? `${index + 1}` : "✓";
        const again = advised.slice(0, index).some(({ spaces }) => spaces[0] === mark.spaces[0]);
        return first ? [badge(first, "advised", label, [-36, again ? 36 : -36])] : [];
      }),
    );
  }
}

/**
 * @param {XY} at
 * @param {string} tone
 * @param {string} text
 * @param {XY} corner
 */
function badge(at, tone, text, corner = [36, -36]) {
  return placed(plus(at, corner), `tag ${tone}`, svg("circle", { r: 19 }), svg("text", text));
}

/**
 * @param {Layout} layout
 * @param {Mark} mark
 * @param {boolean} done
 */
function move(layout, { kind, spaces, placed: arrivals, cells }, done) {
  const points = layout.points(spaces);
  if (cells.length > 0) {
    return cells.map((cell) => edged(layout.cell(cell), "advised", layout.outline([0, 0], 0.9)));
  }
  if (shownAs(kind).travels) return [arrow(points[0], points[1])];
  if (shownAs(kind).strikes && !done) return [edged(points[0], "advised", CROSS + RING)];
  if (done || arrivals.length === 0) return points.map((at) => edged(at, "advised", RING));
  const ghosts = arrivals.map((piece) => placed(points[0], "ghost", token(piece, state.scene)));
  return [...ghosts, edged(points[0], "advised", RING)];
}

/**
 * @param {XY} from
 * @param {XY} to
 */
function arrow(from, to) {
  const length = distance(from, to) - 24;
  const shaft = edged([0, 0], "advised", `M26 0H${length}m-18-15 18 15-18 15`);
  const degrees = (Math.atan2(to[1] - from[1], to[0] - from[0]) * 180) / Math.PI;
  return svg("g", { transform: `translate(${from}) rotate(${degrees})` }, shaft);
}

/** The note beside the space that is pointed at. */

import { clamp, distance, least, SPACING } from "../board/geometry.js";
import { byId, fill, h } from "../ui/dom.js";
import { written } from "./widgets.js";

/** @import { Board } from "../board/board.js" */
/** @import { Preview, XY } from "./scene.js" */
/** @import { State } from "./state.js" */

// Ties go to the first: above, where neither a hand nor a mouse pointer is.
const AROUND = [-1, 0, 1].flatMap((dy) => [0, 1, -1].map((dx) => [dx, dy]));
const MARGIN = 8;

const tip = byId("tip");

export function hideTip() {
  fill(tip);
}

/**
 * @typedef {object} Content
 * @property {string} space
 * @property {string} about what stands on the space
 * @property {Preview | null} preview
 * @property {HTMLElement | false} confirm
 */

/**
 * @param {State} state
 * @param {Board} board
 * @param {Content} content
 */
export function showTip(state, board, { space, about, preview, confirm }) {
  /**
   * @param {string} className
   * @param {string} sentence
   */
  const line = (className, sentence) => h("p", { class: className }, ...written(state, sentence));
  const title = line("tip-title", preview?.legal ? preview.text : about);
  fill(
    tip,
    // Unless it previews a move, this line only repeats the name of the space.
    h(
      "div",
      { class: "tip-top", "aria-hidden": !preview?.legal },
      title,
      h("span", { class: "tip-space" }, space),
    ),
    preview && !preview.legal && line("note bad", preview.text),
    ...(preview?.notes ?? []).map(({ tone, text }) => line(`note ${tone}`, text)),
    confirm,
  );
  const { placed = [], removed = [], gains = [], risks = [] } = preview ?? {};
  const told = [space, ...placed.map((piece) => piece.space), ...removed, ...gains, ...risks];
  const pieces = [...state.scene.castles, ...state.scene.groups.flatMap(({ spaces }) => spaces)];
  place(board, space, (other) => (told.includes(other) ? 100 : pieces.includes(other) ? 3 : 1));
}

/**
 * Put the note where it hides the least.
 * @param {Board} board
 * @param {string} space
 * @param {(space: string) => number} worth of keeping a space in view
 */
function place({ layout, camera }, space, worth) {
  if (!layout) return;
  const frame = byId("frame").getBoundingClientRect();
  const [halfWidth, halfHeight] = [tip.offsetWidth / 2, tip.offsetHeight / 2];
  const at = camera.toScreen(layout.centres[space]);
  const size = camera.scale * SPACING;
  const centres = [0.7, 1.6, 2.6].flatMap((gap) =>
    AROUND.map(
      ([dx, dy]) =>
        /** @type {XY} */ ([
          clamp(
            at[0] + dx * (halfWidth + gap * size),
            halfWidth + MARGIN,
            frame.right - halfWidth - MARGIN,
          ),
          clamp(
            at[1] + dy * (halfHeight + gap * size),
            frame.top + halfHeight,
            frame.bottom - halfHeight,
          ),
        ]),
    ),
  );
  const spaces = Object.entries(layout.centres).map(([name, centre]) => ({
    point: camera.toScreen(centre),
    value: worth(name),
  }));
  /** @param {XY} centre */
  const cost = ([x, y]) =>
    spaces
      .filter(({ point }) => Math.abs(point[0] - x) < halfWidth + size / 3)
      .filter(({ point }) => Math.abs(point[1] - y) < halfHeight + size / 3)
      .reduce((sum, { value }) => sum + value, (2 * distance([x, y], at)) / size);
  const [x, y] = least(centres, cost);
  tip.style.left = `${x - halfWidth}px`;
  tip.style.top = `${y - halfHeight}px`;
}

/** The note beside the space that is pointed at. */

import { board } from "../board/board.js";
import { frameBox } from "../board/camera.js";
import { clamp, distance, least, plus, SPACING } from "../board/geometry.js";
import { byId, fill, h } from "../ui/dom.js";
import { describe } from "./access/words.js";
import { state } from "./shown.js";
import { written } from "./widgets.js";

// Ties go to the first: above, where neither a hand nor a mouse pointer is.
const AROUND = [-1, 0, 1].flatMap((dy) => [0, 1, -1].map((dx) => [dx, dy]));
const MARGIN = 8;

const tip = byId("tip");

export const hideTip = () => fill(tip);

/**
 * @param {string} space
 * @param {Preview | null} preview
 * @param {Child} confirm
 */
export function showTip(space, preview, confirm) {
  /**
   * @param {string} className
   * @param {string} sentence
   */
  const line = (className, sentence) => h("p", { class: className }, ...written(sentence));
  const title = line("tip-title", preview?.legal ? preview.text : describe(state.scene, space));
  fill(
    tip,
    // Unless it previews a move, this line only repeats the name of the space.
    h(
      "div.tip-top.split",
      { "aria-hidden": !preview?.legal },
      title,
      h("span.tip-space.fine", space),
    ),
    preview && !preview.legal && line("note bad", preview.text),
    ...(preview?.notes ?? []).map(({ tone, text }) => line(`note ${tone}`, text)),
    confirm,
  );
  const { placed = [], removed = [], gains = [], risks = [] } = preview ?? {};
  const told = [space, ...placed.map((piece) => piece.space), ...removed, ...gains, ...risks];
  const pieces = [...state.scene.castles, ...state.scene.groups.flatMap(({ spaces }) => spaces)];
  place(space, (other) => (told.includes(other) ? 100 : pieces.includes(other) ? 3 : 1));
}

/**
 * Put the note where it hides the least.
 * @param {string} space
 * @param {(space: string) => number} worth of keeping a space in view
 */
function place(space, worth) {
  const { layout, camera } = board;
  if (!layout) return;
  const frame = frameBox();
  const [halfWidth, halfHeight] = [tip.offsetWidth / 2, tip.offsetHeight / 2];
  const at = camera.toScreen(layout.centres[space]);
  const size = camera.scale * SPACING;
  /** @type {(centre: XY) => XY} */
  const inFrame = ([x, y]) => [
    clamp(x, halfWidth + MARGIN, frame.right - halfWidth - MARGIN),
    clamp(y, frame.top + halfHeight, frame.bottom - halfHeight),
  ];
  const centres = [0.7, 1.6, 2.6].flatMap((gap) =>
    AROUND.map(([dx, dy]) =>
      inFrame(plus(at, [dx * (halfWidth + gap * size), dy * (halfHeight + gap * size)])),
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

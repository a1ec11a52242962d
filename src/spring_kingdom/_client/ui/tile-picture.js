/** A small picture of one tile. */

import { svg } from "./dom.js";

/** @typedef {[q: number, r: number]} Cell */

const ROW = Math.sqrt(3) / 2;
const OUTLINES = {
  hex: "m0-.577l.5.289v.577l-.5.289-.5-.289v-.577z",
  square: "m-.5-.5h1v1h-1z",
};
// A small tile is not blown up to the size of a large one.
const LEAST_SPAN = 3.4;

/**
 * @param {Cell[]} cells
 * @param {boolean} isHex
 */
export function tilePicture(cells, isHex) {
  const centres = cells.map(([q, r]) => (isHex ? [q + r / 2, r * ROW] : [q, r]));
  const [xs, ys] = [0, 1].map((axis) => (cells.length ? centres.map((at) => at[axis]) : [0]));
  const span = Math.max(LEAST_SPAN, ...[xs, ys].map((v) => Math.max(...v) - Math.min(...v) + 1.4));
  const [left, top] = [xs, ys].map((v) => (Math.max(...v) + Math.min(...v) - span) / 2);
  const d = centres.map(([x, y]) => `M${x} ${y}${OUTLINES[isHex ? "hex" : "square"]}`).join("");
  const box = { class: "tile-picture", viewBox: `${left} ${top} ${span} ${span}` };
  return svg("svg", { ...box, "aria-hidden": true }, svg("path", { d }));
}

/** The note beside the space that is pointed at. */

import { byId, fill, h } from "../ui/dom.js";
import { written } from "./sentences.js";

/** @import { Preview, XY } from "./scene.js" */
/** @import { State } from "./state.js" */

const CLEARANCE = 62;
const MARGIN = 8;

const tip = byId("tip");

export function hideTip() {
  fill(tip);
}

/**
 * @param {State} state
 * @param {XY} at on the screen
 * @param {{ space: string, about: string, preview: Preview | null, hint: string | null }} content
 */
export function showTip(state, at, { space, about, preview, hint }) {
  /**
   * @param {string} className
   * @param {string} sentence
   */
  const line = (className, sentence) => h("p", { class: className }, ...written(state, sentence));
  fill(
    tip,
    h("span", { class: "tip-space" }, space),
    line("tip-title", preview?.legal ? preview.text : about),
    preview && !preview.legal && line("note bad", preview.text),
    ...(preview?.notes ?? []).map(({ tone, text }) => line(`note ${tone}`, text)),
    hint && line("tip-hint", hint),
  );
  place(at);
}

/**
 * Beside the space where there is room; on a narrow screen, at the board's far edge.
 * @param {XY} at
 */
function place([x, y]) {
  const frame = byId("frame").getBoundingClientRect();
  const { offsetWidth: width, offsetHeight: height } = tip;
  const beside = [x + CLEARANCE, x - CLEARANCE - width].find(
    (left) => left > frame.left && left + width < frame.right && frame.width > 2 * width,
  );
  const farEdge = y > frame.top + frame.height / 2 ? frame.top + MARGIN : frame.bottom - height;
  const level = Math.min(Math.max(y - height / 2, frame.top), frame.bottom - height);
  tip.style.left = `${beside ?? frame.left + (frame.width - width) / 2}px`;
  tip.style.top = `${beside === undefined ? farEdge : level}px`;
}

/** The graph of the seats' chances. The slider lies over it, so pressing the graph goes there. */

import { clamp } from "../board/geometry.js";
import { action, glyph } from "../play/widgets.js";
import { fill, h, icon, svg } from "../ui/dom.js";
import { GRADES } from "./analysis.js";

/** @import { Analysis } from "./analysis.js" */
/** @import { OutlineStep } from "./review.js" */

/**
 * @typedef {object} Steering
 * @property {(step: number) => unknown} go
 * @property {(by: number) => unknown} move
 * @property {(direction: number) => unknown} leap to the next turning point
 */

export class Timeline {
  #first;
  #last;
  #bands = svg("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": true });
  #signs = h("div", { class: "signs", "aria-hidden": true });
  /** @type {HTMLInputElement} */
  #slider;
  #buttons;

  /**
   * @param {OutlineStep[]} steps
   * @param {Steering} steering
   */
  constructor(steps, { go, move, leap }) {
    // Setup has no chances to show, so the slider begins where play does.
    this.#last = steps.length - 1;
    this.#first = steps.at(-1)?.turn ? steps.findLastIndex(({ turn }) => turn === 0) : 0;
    const range = { type: "range", min: this.#first, max: this.#last, "aria-label": "Turn" };
    this.#slider = h("input", { ...range, oninput: () => go(this.#slider.valueAsNumber) });
    /**
     * @param {string} label
     * @param {() => unknown} act
     * @param {Parameters<typeof glyph>[0]} picture
     */
    const step = (label, act, picture) => action(label, act, "quiet square", glyph(picture));
    const [back, on] = [glyph("left"), glyph("right")];
    this.#buttons = [
      step("Start of play", () => go(this.#first), "first"),
      action("Previous turning point", () => leap(-1), "quiet square", back, "?"),
      step("Previous turn", () => move(-1), "left"),
      step("Next turn", () => move(1), "right"),
      action("Next turning point", () => leap(1), "quiet square", "?", on),
      step("End of the game", () => go(this.#last), "last"),
    ];
    const caption = h("span", { class: "caption", "aria-hidden": true }, "Chances of winning");
    this.element = h(
      "section",
      { class: "timeline", "aria-label": "Chances, turn by turn" },
      h("div", { class: "graph" }, this.#bands, caption, this.#signs, this.#slider),
      h("div", { class: "steps" }, ...this.#buttons),
    );
  }

  get first() {
    return this.#first;
  }

  focus() {
    this.#slider.focus({ preventScroll: true });
  }

  /**
   * @param {number} step
   * @param {string} words
   */
  point(step, words) {
    this.#slider.value = `${step}`;
    this.#slider.ariaValueText = words;
  }

  /** @param {Analysis} analysis */
  draw({ chances, points }) {
    /** @param {number} step */
    const across = (step) => (100 * (step - this.#first)) / Math.max(this.#last - this.#first, 1);
    const known = chances.flatMap((each, step) => (each ? [{ x: across(step), each }] : []));
    /**
     * The top of a seat's band; seat 1's is the lowest.
     * @param {number[]} each
     * @param {number} seat
     */
    const top = (each, seat) => 100 - 100 * each.slice(0, seat).reduce((a, b) => a + b, 0);
    /** @param {number} seat */
    const edge = (seat) => known.map(({ x, each }) => `${x},${top(each, seat).toFixed(2)}`);
    const seats = known[0]?.each.map((_, index) => index + 1) ?? [];
    fill(
      this.#bands,
      ...seats.map((seat) => {
        const outline = [...edge(seat), ...edge(seat - 1).reverse()];
        return svg("polygon", { "data-seat": seat, points: outline.join(" ") });
      }),
      svg("path", { class: "half", d: "M0 50H100" }),
      ...seats.slice(0, -1).map((seat) => svg("polyline", { points: edge(seat).join(" ") })),
    );
    /**
     * @param {HTMLElement} element
     * @param {number} x
     * @param {number} y
     */
    const put = (element, x, y) => {
      element.style.left = `${x}%`;
      element.style.top = `${clamp(y, 12, 88)}%`;
      return element;
    };
    const keys = seats.map((seat) => {
      const middle = 100 - (100 * (seat - 0.5)) / seats.length;
      return put(h("span", { class: "key" }, icon(`seat-${seat}`)), 0, middle);
    });
    const signs = points.map(({ step, verdict: { seat, grade } }) => {
      const sign = h("span", { class: `sign ${grade}`, "data-seat": seat }, GRADES[grade].sign);
      const each = chances[step] ?? [];
      return put(sign, across(step), top(each, Math.min(seat, each.length - 1)));
    });
    fill(this.#signs, ...keys, ...signs);
  }
}

/** The graph of the seats' chances. The slider lies over it, so pressing the graph goes there. */

import { clamp } from "../board/geometry.js";
import { action, glyph } from "../play/widgets.js";
import { fill, h, icon, svg } from "../ui/dom.js";
import { sign } from "./comments.js";

/** @import { Analysis } from "./analysis.js" */
/** @import { OutlineStep } from "./review.js" */

export class Timeline {
  #last;
  #bands = svg("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": true });
  #signs = h("div.signs", { "aria-hidden": true });
  /** @type {HTMLInputElement} */
  #slider;

  /**
   * @param {OutlineStep[]} steps
   * @param {(step: number) => unknown} go
   * @param {(by: number) => unknown} move
   * @param {(direction: number) => unknown} leap to the next turning point
   */
  constructor(steps, go, move, leap) {
    // Setup has no chances to show, so the slider begins where play does.
    this.#last = steps.length - 1;
    this.first = steps.at(-1)?.turn ? steps.findLastIndex(({ turn }) => turn === 0) : 0;
    const range = { type: "range", min: this.first, max: this.#last, "aria-label": "Turn" };
    this.#slider = h("input", { ...range, oninput: () => go(this.#slider.valueAsNumber) });
    /** @type {[string, () => unknown, ...Child[]][]} */
    const jumps = [
      ["Start of play", () => go(this.first), glyph("first")],
      ["Previous turning point", () => leap(-1), glyph("left"), "?"],
      ["Previous turn", () => move(-1), glyph("left")],
      ["Next turn", () => move(1), glyph("right")],
      ["Next turning point", () => leap(1), "?", glyph("right")],
      ["End of the game", () => go(this.#last), glyph("last")],
    ];
    const buttons = jumps.map(([label, act, ...face]) =>
      action(label, act, "quiet square", ...face),
    );
    const caption = h("span.caption", { "aria-hidden": true }, "Chances of winning");
    this.element = h(
      "section.timeline",
      { "aria-label": "Chances, turn by turn" },
      h("div.graph", this.#bands, caption, this.#signs, this.#slider),
      h("div.steps", ...buttons),
    );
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
    const across = (step) => (100 * (step - this.first)) / Math.max(this.#last - this.first, 1);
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
      return put(h("span.key", icon(`seat-${seat}`)), 0, middle);
    });
    const signs = points.map(({ step, verdict }) => {
      const each = chances[step] ?? [];
      return put(sign(verdict), across(step), top(each, Math.min(verdict.seat, each.length - 1)));
    });
    fill(this.#signs, ...keys, ...signs);
  }
}

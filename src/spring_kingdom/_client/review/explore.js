/** Trying moves from a position, for every seat in turn. */

import { api } from "../net/api.js";
import { state } from "../play/shown.js";
import { action, refill } from "../play/widgets.js";
import { fill, h } from "../ui/dom.js";
import { report } from "../ui/toast.js";
import { adviceLine } from "./comments.js";
import { page } from "./page.js";
import { playOn, savePicture } from "./tools.js";

/** @import { Detour } from "./page.js" */

export class Explore {
  name = /** @type {const} */ ("explore");
  /** @type {LineSnapshot | null} */
  #shown = null;

  /**
   * @param {Detour} detour
   * @param {boolean} advised whether to begin by showing the best move
   */
  constructor(detour, advised = false) {
    this.detour = detour;
    this.#open(this.#tried).then(() => (advised && this.#shown ? this.#advise() : undefined));
  }

  get #tried() {
    return this.detour.tried ?? [];
  }

  /** @param {string} move */
  play(move) {
    return this.#open([...this.#tried, move]);
  }

  #line(tried = this.#tried) {
    const { from } = this.detour;
    return { ...from, moves: [...(from.moves ?? []), ...tried] };
  }

  /** @param {string[]} tried */
  async #open(tried) {
    const line = this.#line(tried);
    const shown = await page.open(this, line);
    if (!shown) return;
    this.detour = { ...this.detour, tried };
    page.keepDetour();
    this.#shown = shown;
    this.#comment(null);
    fill(page.side);
    page.offer(
      !shown.outcome && ["Play on from here…", () => playOn(line)],
      Boolean(state.scene.turn) && [
        "What if…",
        () => page.visit({ name: "edit", from: line, back: this.detour }),
      ],
      ["Save as SVG", () => savePicture(line)],
    );
    page.showChances(null);
    this.#ask(api.review.chances).then((answer) => answer && page.showChances(answer.chances));
  }

  /**
   * Resolves to null if the position has changed meanwhile.
   * @template Answer
   * @param {(line: Line) => Promise<Answer>} request
   */
  async #ask(request) {
    const shown = this.#shown;
    const answer = await request(this.#line()).catch(report);
    return (shown === this.#shown && page.mode === this && answer) || null;
  }

  async #advise() {
    page.card.ariaBusy = "true";
    const advice = await this.#ask(api.review.hint);
    page.card.ariaBusy = "false";
    if (!advice) return;
    page.overlay.draw({ advised: advice.marks, noted: advice.spaces });
    this.#comment(advice);
  }

  /** @param {Advice | null} advice */
  #comment(advice) {
    const undo = action("Undo", () => this.#open(this.#tried.slice(0, -1)), "small");
    undo.disabled = this.#tried.length === 0;
    const back = () => page.visit(this.detour.back);
    const follow = () => this.#open([...this.#tried, ...(advice?.moves ?? [])]);
    const best = advice
      ? action("Play it", follow, "small primary")
      : action("Best move", () => this.#advise(), "small primary");
    best.dataset.key = "best";
    best.disabled = Boolean(this.#shown?.outcome);
    refill(
      page.card,
      advice
        ? adviceLine("Best:", advice)
        : h("p.wide-only", "You move for every seat. The game itself is not changed."),
      h("div.buttons.wrap", best, undo, action("Back", back, "small")),
    );
    page.announce(advice && `${advice.text} ${advice.reason}`);
  }
}

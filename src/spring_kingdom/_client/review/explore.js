/** Trying moves from a position, for every seat in turn. */

import { api } from "../net/api.js";
import { action } from "../play/widgets.js";
import { fill, h } from "../ui/dom.js";
import { report } from "../ui/toast.js";
import { adviceLine } from "./comments.js";
import { playOn, savePicture } from "./tools.js";

/** @import { Advice } from "../help/advice.js" */
/** @import { Decision } from "../play/decisions/decision.js" */
/** @import { Detour, ReviewPage } from "./page.js" */
/** @import { Line, LineSnapshot } from "../net/protocol.js" */

export class Explore {
  name = /** @type {const} */ ("explore");
  #page;
  /** @type {LineSnapshot | null} */
  #shown = null;

  /**
   * @param {ReviewPage} page
   * @param {Detour} detour
   * @param {boolean} advised whether to begin by showing the best move
   */
  constructor(page, detour, advised = false) {
    this.#page = page;
    this.detour = detour;
    this.#open(this.#tried).then(() => (advised && this.#shown ? this.#advise() : undefined));
  }

  get #tried() {
    return this.detour.tried ?? [];
  }

  /** @param {Decision} usual */
  decide(usual) {
    return usual;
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
    const [page, line] = [this.#page, this.#line(tried)];
    const shown = await page.open(this, line);
    if (!shown) return;
    this.detour = { ...this.detour, tried };
    page.keepDetour();
    this.#shown = shown;
    this.#comment(null);
    fill(page.side);
    page.offer(
      !shown.outcome && ["Play on from here…", () => playOn(page, line)],
      Boolean(page.screen.state?.scene.turn) && [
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
    return (shown === this.#shown && this.#page.mode === this && answer) || null;
  }

  async #advise() {
    this.#page.card.ariaBusy = "true";
    const advice = await this.#ask(api.review.hint);
    this.#page.card.ariaBusy = "false";
    if (!advice) return;
    this.#page.draw({ advised: advice.marks, noted: advice.spaces });
    this.#comment(advice);
  }

  /** @param {Advice | null} advice */
  #comment(advice) {
    const page = this.#page;
    const undo = action("Undo", () => this.#open(this.#tried.slice(0, -1)), "small");
    undo.disabled = this.#tried.length === 0;
    const back = () => page.visit(this.detour.back);
    const follow = () => this.#open([...this.#tried, ...(advice?.moves ?? [])]);
    const best = advice
      ? action("Play it", follow, "small primary")
      : action("Best move", () => this.#advise(), "small primary");
    best.dataset.key = "best";
    best.disabled = Boolean(this.#shown?.outcome);
    page.comment(
      advice
        ? adviceLine(page, "Best:", advice)
        : h(
            "p",
            { class: "wide-only" },
            "You move for every seat. The game itself is not changed.",
          ),
      h("div", { class: "row" }, best, undo, action("Back", back, "small")),
    );
    page.announce(advice && `${advice.text} ${advice.reason}`);
  }
}

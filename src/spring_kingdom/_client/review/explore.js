/** Trying moves from a position, for every seat in turn. */

import { api } from "../net/api.js";
import { action } from "../play/widgets.js";
import { fill, h } from "../ui/dom.js";
import { report } from "../ui/toast.js";
import { adviceLine } from "./comments.js";
import { playOn, savePicture } from "./tools.js";

/** @import { Advice } from "../help/advice.js" */
/** @import { Decision } from "../play/decisions/decision.js" */
/** @import { Line, Shown } from "../play/study.js" */
/** @import { Detour } from "./review.js" */
/** @import { Stage } from "./stage.js" */

export class Explore {
  name = /** @type {const} */ ("explore");
  #stage;
  /** @type {Shown | null} */
  #shown = null;

  /**
   * @param {Stage} stage
   * @param {Detour} detour
   * @param {boolean} advised whether to begin by showing the best move
   */
  constructor(stage, detour, advised = false) {
    this.#stage = stage;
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
    const [stage, line] = [this.#stage, this.#line(tried)];
    const shown = await stage.open(this, line);
    if (!shown) return;
    this.detour = { ...this.detour, tried };
    stage.keepDetour();
    this.#shown = shown;
    this.#comment(null);
    fill(stage.side);
    stage.offer(
      !shown.outcome && ["Play on from here…", () => playOn(stage, line)],
      Boolean(stage.screen.state?.scene.turn) && [
        "What if…",
        () => stage.visit({ name: "edit", from: line, back: this.detour }),
      ],
      ["Save as SVG", () => savePicture(line)],
    );
    stage.showChances(null);
    this.#ask(api.review.chances).then((answer) => answer && stage.showChances(answer.chances));
  }

  /**
   * Resolves to null if the position has changed meanwhile.
   * @template Answer
   * @param {(line: Line) => Promise<Answer>} request
   */
  async #ask(request) {
    const shown = this.#shown;
    const answer = await request(this.#line()).catch(report);
    return (shown === this.#shown && this.#stage.mode === this && answer) || null;
  }

  async #advise() {
    this.#stage.card.ariaBusy = "true";
    const advice = await this.#ask(api.review.hint);
    this.#stage.card.ariaBusy = "false";
    if (!advice) return;
    this.#stage.draw({ advised: advice.marks, noted: advice.spaces });
    this.#comment(advice);
  }

  /** @param {Advice | null} advice */
  #comment(advice) {
    const stage = this.#stage;
    const undo = action("Undo", () => this.#open(this.#tried.slice(0, -1)), "small");
    undo.disabled = this.#tried.length === 0;
    const back = () => stage.visit(this.detour.back);
    const follow = () => this.#open([...this.#tried, ...(advice?.moves ?? [])]);
    const best = advice
      ? action("Play it", follow, "small primary")
      : action("Best move", () => this.#advise(), "small primary");
    best.dataset.key = "best";
    best.disabled = Boolean(this.#shown?.outcome);
    stage.comment(
      advice
        ? adviceLine(stage, "Best:", advice)
        : h(
            "p",
            { class: "wide-only" },
            "You move for every seat. The game itself is not changed.",
          ),
      h("div", { class: "row" }, best, undo, action("Back", back, "small")),
    );
    stage.announce(advice && `${advice.text} ${advice.reason}`);
  }
}

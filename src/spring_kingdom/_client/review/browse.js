/** Stepping through the game as it was played. */

import { clamp } from "../board/geometry.js";
import { spoken } from "../play/sentences.js";
import { state } from "../play/shown.js";
import { action, refill, written } from "../play/widgets.js";
import { byId, h, hasModifier } from "../ui/dom.js";
import { GRADES, percent } from "./analysis.js";
import {
  adviceLine,
  faults,
  mover,
  movesFrom,
  playersWords,
  resignations,
  summary,
  turningPoints,
} from "./comments.js";
import { page } from "./page.js";
import { Timeline } from "./timeline.js";
import { keepIsland, playOn, savePicture, share } from "./tools.js";

const STEPPING = /^(Arrow(Left|Right)|Home|End|Shift)$/;

export class Browse {
  name = /** @type {const} */ ("browse");
  detour = null;
  #timeline;
  /** The step asked for. The screen may still show an earlier one. */
  #wanted;
  /** @type {{ step: number, better: boolean, line: Line, shown: LineSnapshot } | null} */
  #now = null;
  /** What the card and the list were last drawn from. */
  #drawn = "";

  /** @param {number} step to open at */
  constructor(step) {
    this.#wanted = step;
    this.#timeline = new Timeline(
      page.outline.steps,
      (step) => this.go(step),
      (by) => void this.go(this.#wanted + by),
      (direction) => this.#leap(direction),
    );
    byId("controls").before(this.#timeline.element);
    page.analysis.onChange = () => this.#draw();
    page.analysis.run();
    document.addEventListener("keydown", (event) => this.#key(event));
  }

  /** Show the game where it was left. */
  resume() {
    return this.go(this.#wanted, this.#now?.better);
  }

  /**
   * @param {number} to a step
   * @param {boolean} better whether to show the turn as it should have been played
   */
  async go(to, better = false) {
    const { steps } = page.outline;
    const step = clamp(to, 0, steps.length - 1);
    this.#wanted = step;
    const verdict = better ? page.analysis.verdicts.get(step) : null;
    const moves = verdict ? { upto: verdict.start, moves: verdict.better_turn } : {};
    const line = { start: page.record, upto: steps[step].end, ...moves };
    const hands = verdict ? [] : steps[step].hands;
    const failed = () => {
      this.#wanted = this.#now?.step ?? step;
      this.#draw();
    };
    const seen = { ...line, viewpoint: null, playable: false };
    const shown = await page.open(this, seen, { hands, failed });
    if (!shown) return;
    page.keepDetour();
    this.#now = { step, better: Boolean(verdict), line, shown };
    this.#drawn = "";
    this.#draw();
    page.card.scrollTop = 0;
    const judged = page.analysis.verdicts.get(step);
    const said = judged && [...(verdict ? [] : judged.faults), "Better:", judged.better.text];
    page.announce(said ? said.join(" ") : null);
  }

  /** @returns {Decision} */
  decide() {
    return { ask: this.#title(), controls: [] };
  }

  #title() {
    if (!this.#now) return "Review";
    const { step, better, shown } = this.#now;
    const { turn, player, stand_in } = page.outline.steps[step];
    const verdict = page.analysis.verdicts.get(step);
    if (better) return `Turn ${turn}, played better`;
    if (verdict) return `Turn ${turn}: ${GRADES[verdict.grade].name} by ${mover(verdict)}`;
    if (shown.outcome) return undefined;
    if (turn) return `Turn ${turn}, played by ${mover({ seat: player, stand_in })}`;
    const begins = step === this.#timeline.first && state.scene.turn;
    return begins ? "The start of play" : "Building the island";
  }

  #draw() {
    const { analysis } = page;
    this.#timeline.draw(analysis);
    document.body.dataset.analysis = analysis.done ? "done" : "running";
    if (page.mode !== this || !this.#now) return;
    const { step, better, line, shown } = this.#now;
    const { steps } = page.outline;
    const verdict = analysis.verdicts.get(step);
    const chances = better ? verdict?.better_chances : analysis.chances[step];
    page.showChances(chances);
    const shares = chances?.map((chance, index) => `{${index + 1}} ${percent(chance)}`) ?? [];
    const words = [this.#title() ?? "The end", ...shares].join(", ");
    if (step === this.#wanted) {
      this.#timeline.point(step, spoken(state, words));
    }
    page.side.querySelector("progress")?.setAttribute("value", `${analysis.verdicts.size}`);
    // Messages come fast, and a button that is replaced between press and release is never clicked.
    const facts = JSON.stringify([analysis.points.length, analysis.done, analysis.problem]);
    if (facts === this.#drawn) return;
    this.#drawn = facts;

    /** @param {number} to */
    const go = (to) => this.go(to);
    const isLast = step === steps.length - 1 && !better;
    const ending = isLast && state.scene.result?.text;
    page.screen.redraw();
    page.overlay.draw(verdict ? this.#marks(verdict, better) : {});
    refill(
      page.card,
      ...(isLast ? playersWords() : []),
      ...(verdict ? this.#judgement(verdict, step, better) : []),
      ending && h("p", h("strong", ...written(ending))),
      ...(isLast ? resignations() : []),
      ...(isLast && steps[step].turn ? summary(go) : []),
      analysis.problem && h("p.alert.narrow-only", analysis.problem),
      movesFrom(
        verdict && better ? verdict.start + verdict.better.moves.length : steps[step].start,
      ),
    );
    // A phone has only the card in sight, and a link opens at the last step.
    refill(page.side, ...(isLast ? [] : playersWords()), ...turningPoints(step, go));
    const inPlay = Boolean(state.scene.turn);
    // Nobody wants to play on from just after their own mistake.
    const redo = !better && verdict && verdict.seat === (page.you ?? verdict.seat);
    const goOn = redo
      ? () => playOn(this.#before(verdict), `, just before this turn’s ${verdict.grade}`)
      : !shown.outcome && (() => playOn(line));
    page.offer(
      !shown.outcome && [
        "Try moves",
        () => page.visit({ name: "explore", from: line, back: null }),
      ],
      goOn && ["Play on from here…", goOn],
      inPlay && ["What if…", () => page.visit({ name: "edit", from: line, back: null })],
      inPlay && ["Keep this island…", () => keepIsland(line)],
      ["Share this game", share],
      ["Save as SVG", () => savePicture(line)],
    );
    document.body.dataset.shown = `${steps[step].turn}${better ? " better" : ""}`;
    const address = new URL(location.href);
    address.searchParams.set("turn", `${steps[step].turn}`);
    keepAddress(address);
  }

  /**
   * @param {Verdict} verdict
   * @param {boolean} better
   */
  #marks({ grade, played, spaces, better: advice }, better) {
    if (better) return { advised: advice.marks, done: true, noted: advice.spaces };
    // The whole of the better turn may not fit a board on which another was played.
    const chief = advice.marks.find(({ kind }) => kind === "deploy") ?? advice.marks[0];
    const other = played.some(({ spaces }) => spaces[0] === chief?.spaces[0]);
    const advised = chief && !other ? [chief] : [];
    return { advised, faulted: { marks: played, sign: GRADES[grade].sign }, noted: spaces };
  }

  /**
   * @param {Verdict} verdict
   * @param {number} step
   * @param {boolean} better
   */
  #judgement(verdict, step, better) {
    const label = better ? "Show what was played" : "Show the better turn";
    const toggle = action(label, () => this.go(step, !better), "small primary");
    toggle.dataset.key = "toggle";
    const retry = () => page.visit({ name: "explore", from: this.#before(verdict), back: null });
    const kept = percent(verdict.better_chances[verdict.seat - 1]);
    const lead = better ? `This keeps a chance of ${kept}.` : "Better:";
    return [
      h("div.buttons.wrap", toggle, action("Try it again", retry, "small")),
      !better && faults(verdict, step),
      adviceLine(lead, verdict.better),
    ];
  }

  /** @param {Verdict} verdict */
  #before({ start }) {
    return { start: page.record, upto: start };
  }

  /** @param {number} direction */
  #leap(direction) {
    const ahead = page.analysis.points.filter(({ step }) => direction * (step - this.#wanted) > 0);
    const nearest = ahead.at(direction > 0 ? 0 : -1);
    if (nearest) this.go(nearest.step);
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const { key, target, shiftKey } = event;
    // The board, the tabs and dialogs have their own uses for these keys.
    const taken = target instanceof Element && target.closest("#board, #tabs, dialog");
    if (page.mode !== this || taken || hasModifier(event) || event.defaultPrevented) return;
    // A focus whose button has gone would else be led to the board, which takes the arrow keys.
    if (target === document.body && STEPPING.test(key)) this.#timeline.focus();
    const direction = Number(key === "ArrowRight") - Number(key === "ArrowLeft");
    if (direction && shiftKey) this.#leap(direction);
    else if (direction) this.go(this.#wanted + direction);
    else if (key === "Home") this.go(this.#timeline.first);
    else if (key === "End") this.go(page.outline.steps.length - 1);
    else return;
    event.preventDefault();
  }
}

let keeping = 0;

/**
 * So that a reload or a copied link comes back to this turn. Safari limits how often it may be done.
 * @param {URL} address
 */
function keepAddress(address) {
  clearTimeout(keeping);
  keeping = setTimeout(() => history.replaceState(history.state, "", address), 350);
}

/** What the review says: about one turn, about the whole game, and the list of turning points. */

import { least } from "../board/shapes.js";
import { logLine } from "../play/log.js";
import { action } from "../play/widgets.js";
import { capitalised, h } from "../ui/dom.js";
import { GRADES, percent } from "./analysis.js";

/** @import { Advice } from "../help/advice.js" */
/** @import { Analysis } from "./analysis.js" */
/** @import { Outline, Step, Verdict } from "./review.js" */
/** @import { Stage } from "./stage.js" */

/** @param {Verdict} verdict */
function sign({ grade, seat }) {
  return h(
    "span",
    { class: `sign ${grade}`, "data-seat": seat, "aria-hidden": true },
    GRADES[grade].sign,
  );
}

/**
 * @param {Stage} stage
 * @param {string} lead
 * @param {Advice} advice
 */
export function adviceLine(stage, lead, { text, reason }) {
  const words = [h("strong", {}, lead), " ", ...stage.say(text), " ", ...stage.say(reason)];
  return h("p", { class: "better" }, ...words);
}

/**
 * The moves of a step, as the log has them.
 * @param {Stage} stage
 * @param {Step} step
 */
export function deeds({ screen: { state, board } }, { start }) {
  const entries = state?.log.filter(({ index }) => index >= start) ?? [];
  if (!state || entries.length === 0) return null;
  return h("ul", { class: "deeds" }, ...entries.map((entry) => logLine(state, board, entry)));
}

/**
 * @param {Stage} stage
 * @param {Verdict} verdict
 */
export function faults(stage, verdict) {
  const { seat, played_chance, better_chance } = verdict;
  const [played, better] = [percent(played_chance), percent(better_chance)];
  const cost =
    better_chance - played_chance > 0.02 &&
    `{${seat}'s} chances fell to ${played}, when ${better} was possible.`;
  return h(
    "p",
    { class: "fault" },
    sign(verdict),
    cost && h("strong", {}, ...stage.say(cost)),
    ...verdict.faults.flatMap((text) => [" ", ...stage.say(text)]),
    !cost && verdict.faults.length === 0 && "There was a better turn.",
  );
}

/**
 * Where the game was lost: by you if you did not win it, else by anyone who did not.
 * @param {Stage} stage
 * @param {Outline} outline
 * @param {Analysis} analysis
 * @param {(step: number) => unknown} go
 */
export function summary(stage, { winner, steps }, { points, chances, done, problem }, go) {
  const { you } = stage;
  /** @param {number} seat */
  const matters = (seat) => (you && you !== winner ? seat === you : seat !== winner);
  const [worst] = points
    .filter(({ verdict }) => matters(verdict.seat))
    .sort((a, b) => b.verdict.loss - a.verdict.loss);
  /** @param {number} step */
  const see = (step) =>
    h(
      "div",
      { class: "row" },
      action(`See turn ${steps[step].turn}`, () => go(step), "small primary"),
    );
  if (!worst) {
    if (!done) return [!problem && h("p", {}, "Looking for the turning points…")];
    const none = "No clear mistake was found.";
    if (!winner) return [h("p", {}, none)];
    /** @param {number} step */
    const gain = (step) =>
      (chances[step]?.[winner - 1] ?? 0) - (chances[step - 1]?.[winner - 1] ?? 1);
    const step = least([...steps.keys()], (each) => -gain(each));
    const text = `${none} {${winner}'s} chances rose most in turn ${steps[step].turn}.`;
    return gain(step) > 0 ? [h("p", {}, ...stage.say(text)), see(step)] : [h("p", {}, none)];
  }
  const { step, verdict } = worst;
  const [played, better] = [percent(verdict.played_chance), percent(verdict.better_chance)];
  const { turn } = steps[step];
  const text = `{${verdict.seat}'s} costliest choice came in turn ${turn}`;
  const cost =
    verdict.loss > 0.02 ? `. It left a chance of ${played}, when ${better} was possible.` : ".";
  return [h("p", {}, ...stage.say(text + cost)), see(step)];
}

/**
 * @param {Stage} stage
 * @param {Step[]} steps
 * @param {Analysis} analysis
 * @param {number} current
 * @param {(step: number) => unknown} go
 */
export function turningPoints(stage, steps, analysis, current, go) {
  const { points, verdicts, done, problem } = analysis;
  const turns = steps.filter(({ turn }) => turn > 0).length;
  const items = points.map(({ step, verdict }) => {
    const attributes = { type: "button", "data-key": step, "aria-current": step === current };
    const lost = Math.round(100 * verdict.better_chance) - Math.round(100 * verdict.played_chance);
    const button = h(
      "button",
      { ...attributes, onclick: () => go(step) },
      sign(verdict),
      h("span", {}, `Turn ${steps[step].turn}`),
      h("span", {}, ...stage.say(`{${verdict.seat}}`)),
      h("span", { class: "muted" }, capitalised(verdict.grade), lost > 2 && ` −${lost}`),
    );
    return h("li", {}, button);
  });
  const working = !done && !problem;
  return [
    h("h2", {}, "Turning points"),
    working && h("progress", { max: turns || 1, value: verdicts.size, "aria-label": "Analysis" }),
    problem && h("p", { class: "alert", role: "alert" }, problem),
    problem && action("Analyse again", () => analysis.run(), "small"),
    items.length > 0 && h("ul", { class: "points" }, ...items),
    done && items.length === 0 && h("p", { class: "muted" }, "None was found."),
  ];
}

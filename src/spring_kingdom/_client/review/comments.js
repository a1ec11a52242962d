/** What the review says: about one turn, about the whole game, and the list of turning points. */

import { least } from "../board/geometry.js";
import { logLine } from "../play/log.js";
import { state } from "../play/shown.js";
import { action, written } from "../play/widgets.js";
import { alertLine, capitalised, h } from "../ui/dom.js";
import { GRADES, percent } from "./analysis.js";
import { page } from "./page.js";

/** @import { StandIn } from "./review.js" */

/** @param {Verdict} verdict */
export const sign = ({ grade, seat }) =>
  h("span", { class: `sign ${grade}`, "data-seat": seat, "aria-hidden": true }, GRADES[grade].sign);

/**
 * Who really moved for a seat.
 * @param {{ seat: number, stand_in: StandIn }} moves
 */
export function mover({ seat, stand_in }) {
  if (stand_in === "person") return `a person playing as {${seat}}`;
  return stand_in ? `a bot playing for {${seat}}` : `{${seat}}`;
}

/**
 * A verdict's two chances. The one that was played for is the graph's, as the seat's badge is.
 * @param {Verdict} verdict
 * @param {number[] | undefined} played
 */
const figures = ({ seat, better_chances }, played) =>
  `${percent(played?.[seat - 1] ?? 0)}, when ${percent(better_chances[seat - 1])} was possible`;

/**
 * @param {string} lead
 * @param {Advice} advice
 */
export function adviceLine(lead, { text, reason }) {
  const words = [h("strong", lead), " ", ...written(text), " ", ...written(reason)];
  return h("p.better", ...words);
}

/**
 * The moves on the screen from an index of the history on, as the log has them.
 * @param {number} start
 */
export function movesFrom(start) {
  const entries = state.log.filter(({ index }) => index >= start);
  if (entries.length === 0) return null;
  return h("ul.deeds", ...entries.map((entry) => logLine(entry)));
}

/**
 * @param {Verdict} verdict
 * @param {number} step
 */
export function faults(verdict, step) {
  const { chances } = page.analysis;
  const { seat } = verdict;
  const [before, after] = [step - 1, step].map((each) => chances[each]?.[seat - 1] ?? 0);
  const went = after < before ? "fell" : "came";
  const cost = `{${seat}'s} chances ${went} to ${figures(verdict, chances[step])}.`;
  return h(
    "p.fault",
    sign(verdict),
    h("strong", ...written(cost)),
    ...verdict.faults.flatMap((text) => [" ", ...written(text)]),
  );
}

/** What the players said when they shared the game, and a caution if its cards are not theirs. */
export function playersWords() {
  const { answers, made_up_cards } = page.outline;
  const said = answers.map(({ seat, ratings, comment }) => {
    const rated = Object.entries(ratings).map(([name, rating]) => `${name} ${rating} of 5`);
    return h(
      "div.said",
      h("p", h("strong", ...written(`{${seat}} wrote:`)), " ", rated.join(", ")),
      comment ? h("blockquote", { dir: "auto" }, comment) : null,
    );
  });
  const caution =
    "This game was not over, so its hidden cards are made up. Advice may rest on them.";
  return [...said, made_up_cards && h("p.help", caution)];
}

/** Who resigned while the game went on. */
export function resignations() {
  return page.players.map(({ resigned_in: turn }, index) => {
    const when = turn ? `turn ${turn}` : "setup";
    const text = `{${index + 1}} resigned in ${when}, and a bot played on.`;
    return turn !== null && h("p", ...written(text));
  });
}

/**
 * Where the game was lost: by you if you did not win it, else by anyone who did not.
 * @param {(step: number) => unknown} go
 */
export function summary(go) {
  const { you, outline, analysis } = page;
  const { winner, steps } = outline;
  const { points, chances, done, problem } = analysis;
  /** @param {number} seat */
  const matters = (seat) => (you && you !== winner ? seat === you : seat !== winner);
  /** @param {Verdict} verdict a player's own mistakes come before those made for them */
  const weight = ({ loss, stand_in }) => (stand_in ? loss - 100 : loss);
  const [worst] = points
    .filter(({ verdict }) => matters(verdict.seat))
    .sort((a, b) => weight(b.verdict) - weight(a.verdict));
  /** @param {number} step */
  const see = (step) =>
    h(
      "div.buttons.wrap",
      action(`See turn ${steps[step].turn}`, () => go(step), "small primary"),
    );
  if (!worst) {
    if (!done) return [!problem && h("p", "Looking for the turning points…")];
    const none = "No clear mistake was found.";
    if (!winner) return [h("p", none)];
    /** @param {number} step */
    const gain = (step) =>
      (chances[step]?.[winner - 1] ?? 0) - (chances[step - 1]?.[winner - 1] ?? 1);
    const step = least([...steps.keys()], (each) => -gain(each));
    const text = `${none} {${winner}'s} chances rose most in turn ${steps[step].turn}.`;
    return gain(step) > 0 ? [h("p", ...written(text)), see(step)] : [h("p", none)];
  }
  const { step, verdict } = worst;
  const choice = verdict.stand_in
    ? `The costliest choice by ${mover(verdict)}`
    : `{${verdict.seat}'s} costliest choice`;
  const cost = `It left a chance of ${figures(verdict, chances[step])}.`;
  const text = `${choice} came in turn ${steps[step].turn}. ${cost}`;
  return [h("p", ...written(text)), see(step)];
}

/**
 * @param {number} current
 * @param {(step: number) => unknown} go
 */
export function turningPoints(current, go) {
  const { steps } = page.outline;
  const { points, verdicts, done, problem } = page.analysis;
  const turns = steps.filter(({ turn }) => turn > 0).length;
  const items = points.map(({ step, verdict }) => {
    const attributes = { type: "button", "data-key": step, "aria-current": step === current };
    const who = { bot: "Bot for ", person: "Person as ", own: "" }[verdict.stand_in ?? "own"];
    const button = h(
      "button",
      { ...attributes, onclick: () => go(step) },
      sign(verdict),
      h("span", `Turn ${steps[step].turn}`),
      h("span.one-line", ...written(`${who}{${verdict.seat}}`)),
      h("span.muted", `${capitalised(verdict.grade)} −${verdict.loss}`),
    );
    return h("li", button);
  });
  const working = !done && !problem;
  return [
    h("h2", "Turning points"),
    working && h("progress", { max: turns || 1, value: verdicts.size, "aria-label": "Analysis" }),
    problem && alertLine(problem),
    problem && action("Analyse again", () => page.analysis.run(), "small"),
    items.length > 0 && h("ul.points", ...items),
    done && items.length === 0 && h("p.muted", "None was found."),
  ];
}

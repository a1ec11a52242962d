/** The panel that starts a run, and says beforehand how long it will take. */

import { catalogue } from "../home/catalogue.js";
import { api } from "../net/api.js";
import { asRefusal, Refusal } from "../net/refusal.js";
import { alertLine, button, capitalised, fill, h } from "../ui/dom.js";
import { dropDown } from "../ui/fields.js";
import { recall, remember } from "../ui/memory.js";
import { leave } from "./starting.js";
import { botsName, figure, gameOf, QUICK_BOT, roughly } from "./words.js";

const BOTS = ["easy", QUICK_BOT, "medium", "hard", "master"];
const QUICK_HELP = "A short search: weaker than medium, and many times faster.";
// By games: how many points the interval of an even share reaches to each side.
const MARGINS = new Map([
  [20, 35],
  [100, 15],
  [400, 8],
  [1000, 5],
  [2500, 3],
  [4000, 3],
  [10000, 2],
]);
const SIZES = [...MARGINS.keys()];
const ENOUGH = 2500;
const PAUSE_MS = 250;

const TASKS = [
  { value: "play", label: "How does it play?", verb: "Simulate" },
  { value: "audit", label: "Which rules matter?", verb: "Audit" },
  { value: "tune", label: "What would fix it?", verb: "Find a fix" },
];
/** @type {Record<string, string>} */
const ABOUT_TASKS = {
  audit: "The bots play it without each of its rules in turn.",
  tune: "The lab looks for the fewest changes that meet these aims, and a stronger bot tests them.",
};
const AIMS = [
  { label: "Points from even seats, at most", value: 5 },
  { label: "Percent drawn, at most", value: 5 },
  { label: "Percent over in four rounds, at most", value: 10 },
  { label: "Minutes, at least", value: "" },
  { label: "Minutes, at most", value: 45 },
];
const LONGEST = 10_000; // minutes

/**
 * @typedef {object} Settings
 * @property {NamedRules[]} rule_sets
 * @property {string} bots
 * @property {number} games
 * @property {Run["task"]} task
 */

export class RunForm {
  /** @type {Settings} */
  #settings = {
    rule_sets: [],
    task: "play",
    bots: BOTS.find((name) => name === recall("lab-bots")) ?? "medium",
    games: SIZES.find((size) => `${size}` === recall("lab-games")) ?? 400,
  };
  #missing;
  #timer = 0;
  #isStarting = false;
  #sides = h("ol.sides");
  #mixed = h("p.alert", { role: "status" });
  #task;
  #aboutTask = h("p.help");
  #aimBoxes = AIMS.map(({ value }) => h("input", { type: "number", min: 0, step: "any", value }));
  #aims = h("div", ...AIMS.map(({ label }, n) => h("label.field", label, this.#aimBoxes[n])));
  #aboutBots = h("p.help");
  #aboutGames = h("p.help");
  #estimate = h("p.estimate", { role: "status" });
  #problem = alertLine();
  #start = button("", () => this.#submit(), "primary large");

  /** @param {string | null} missing why nothing can be run */
  constructor(missing) {
    this.#missing = missing;
    const bots = BOTS.map((value) => ({ value, label: capitalised(botsName(value)) }));
    const sizes = SIZES.map((size) => ({ value: `${size}`, label: figure(size) }));
    const { bots: usualBots, games } = this.#settings;
    const botList = dropDown({}, bots, usualBots, (v) => this.set({ bots: v }));
    const sizeList = dropDown({}, sizes, `${games}`, (v) => this.set({ games: Number(v) }));
    const ask = (/** @type {string} */ task) =>
      this.set({ task: /** @type {Run["task"]} */ (task) });
    this.#task = h("label.field.question", "Question", dropDown({}, TASKS, "play", ask));
    this.#aims.addEventListener("input", () => this.set({}));
    this.element = h(
      "section.card.run-form.stack",
      { "aria-labelledby": "run-form-title" },
      h("h2", { id: "run-form-title" }, "Next run"),
      this.#sides,
      this.#mixed,
      this.#task,
      this.#aboutTask,
      this.#aims,
      h("label.field", "Bots", botList),
      this.#aboutBots,
      h("label.field", "Games of each", sizeList),
      this.#aboutGames,
      this.#estimate,
      this.#problem,
      this.#start,
    );
  }

  /** @param {Partial<Settings>} changes */
  set(changes) {
    this.#settings = { ...this.#settings, ...changes };
    const { rule_sets, bots, games } = this.#settings;
    remember("lab-bots", bots);
    remember("lab-games", `${games}`);
    const compares = rule_sets.length > 1;
    const { task } = this.#order();
    this.#task.hidden = compares;
    this.#aims.hidden = task !== "tune";
    fill(this.#aboutTask, ABOUT_TASKS[task]);
    const sides = rule_sets.map(({ name, rules }, i) =>
      h("li", name, h("span.help", gameOf(rules), compares && !i && ", the baseline")),
    );
    fill(this.#sides, ...sides);
    const kinds = [...new Set(rule_sets.map(({ rules }) => gameOf(rules)))];
    fill(this.#mixed, kinds.length > 1 && `This compares different games: ${kinds.join(" and ")}.`);
    const level = catalogue.levels.find(({ name }) => name === bots);
    fill(this.#aboutBots, level?.description ?? QUICK_HELP);
    const margin = `A seat’s share of wins is then known to about ±${MARGINS.get(games)} points.`;
    const more = ` Telling whether the seats are even takes about ${figure(ENOUGH)}.`;
    const trials = "That is the most for each trial. The test has four times as many.";
    fill(this.#aboutGames, task === "tune" ? trials : margin + (games < ENOUGH ? more : ""));
    fill(this.#start, compares ? "Compare" : TASKS.find(({ value }) => value === task)?.verb);
    fill(this.#problem, this.#missing);
    this.#start.disabled = this.#isStarting || rule_sets.length === 0 || this.#missing !== null;
    fill(
      this.#estimate,
      rule_sets.length ? !this.#missing && "Timing a trial…" : "Tick a rule set.",
    );
    clearTimeout(this.#timer);
    if (!this.#start.disabled) this.#timer = setTimeout(() => this.#time(), PAUSE_MS);
  }

  /** Several rule sets can only be compared. An empty box is no aim. */
  #order() {
    const task = this.#settings.rule_sets.length > 1 ? "play" : this.#settings.task;
    const typed = this.#aimBoxes.map(({ value }) => (value ? Number(value) : null));
    const [seats, draws, early] = typed.map((percent) => percent && percent / 100);
    const [, , , least, most] = typed;
    /** @type {[number, number] | null} */
    const minutes = (least ?? most) === null ? null : [least ?? 0, most ?? LONGEST];
    const aims = task === "tune" ? { seats, draws, early, minutes } : null;
    return { ...this.#settings, task, aims };
  }

  async #time() {
    const settings = this.#settings;
    const answer = await api.lab.estimate(this.#order()).catch(asRefusal);
    if (settings !== this.#settings) return;
    if (answer instanceof Refusal) fill(this.#problem, answer.message);
    fill(this.#estimate, "seconds" in answer && `It will take ${roughly(answer.seconds)}.`);
  }

  async #submit() {
    this.#isStarting = this.#start.disabled = true;
    fill(this.#problem);
    await api.lab.start(this.#order()).then(
      ({ url }) => leave(url),
      (error) => fill(this.#problem, asRefusal(error).message),
    );
    this.#isStarting = false;
    this.#start.disabled = this.#settings.rule_sets.length === 0;
  }
}

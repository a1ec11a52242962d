/** The panel that starts a run, and says beforehand how long it will take. */

import { api } from "../net/api.js";
import { asRefusal } from "../net/refusal.js";
import { alertLine, button, capitalised, fill, h } from "../ui/dom.js";
import { dropDown } from "../ui/fields.js";
import { recall, remember } from "../ui/memory.js";
import { botsName, figure, gameOf, QUICK_BOT, roughly } from "./words.js";

/** @import { Options } from "../net/protocol.js" */
/** @import { NamedRules } from "./lab.js" */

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

export class RunForm {
  /** @type {{ rule_sets: NamedRules[], bots: string, games: number }} */
  #settings = {
    rule_sets: [],
    bots: BOTS.find((name) => name === recall("lab-bots")) ?? "medium",
    games: SIZES.find((size) => `${size}` === recall("lab-games")) ?? 400,
  };
  #levels;
  #missing;
  #timer = 0;
  #isStarting = false;
  #sides = h("ol", { class: "sides" });
  #mixed = h("p", { class: "alert", role: "status" });
  #aboutBots = h("p", { class: "help" });
  #aboutGames = h("p", { class: "help" });
  #estimate = h("p", { class: "estimate", role: "status" });
  #problem = alertLine();
  #start = button("", () => this.#submit(), "primary large");

  /**
   * @param {Options} catalogue
   * @param {string | null} missing why nothing can be run
   */
  constructor({ levels }, missing) {
    this.#levels = levels;
    this.#missing = missing;
    const bots = BOTS.map((value) => ({ value, label: capitalised(botsName(value)) }));
    const sizes = SIZES.map((size) => ({ value: `${size}`, label: figure(size) }));
    const { bots: usualBots, games } = this.#settings;
    this.element = h(
      "section",
      { class: "card run-form", "aria-labelledby": "run-form-title" },
      h("h2", { id: "run-form-title" }, "Next run"),
      this.#sides,
      this.#mixed,
      h(
        "label",
        { class: "field" },
        "Bots",
        dropDown({}, bots, usualBots, (v) => this.#set({ bots: v })),
      ),
      this.#aboutBots,
      h(
        "label",
        { class: "field" },
        "Games of each",
        dropDown({}, sizes, `${games}`, (v) => this.#set({ games: Number(v) })),
      ),
      this.#aboutGames,
      this.#estimate,
      this.#problem,
      this.#start,
    );
  }

  /** @param {NamedRules[]} chosen */
  show(chosen) {
    this.#set({ rule_sets: chosen });
  }

  /** @param {{ rule_sets?: NamedRules[], bots?: string, games?: number }} changes */
  #set(changes) {
    this.#settings = { ...this.#settings, ...changes };
    const { rule_sets, bots, games } = this.#settings;
    remember("lab-bots", bots);
    remember("lab-games", `${games}`);
    const compares = rule_sets.length > 1;
    const sides = rule_sets.map(({ name, rules }, i) =>
      h(
        "li",
        {},
        name,
        h("span", { class: "help" }, gameOf(rules), compares && !i && ", the baseline"),
      ),
    );
    fill(this.#sides, ...sides);
    const kinds = [...new Set(rule_sets.map(({ rules }) => gameOf(rules)))];
    fill(this.#mixed, kinds.length > 1 && `This compares different games: ${kinds.join(" and ")}.`);
    const level = this.#levels.find(({ name }) => name === bots);
    fill(this.#aboutBots, level?.description ?? QUICK_HELP);
    fill(
      this.#aboutGames,
      `A seat’s share of wins is then known to about ±${MARGINS.get(games)} points.`,
      games < ENOUGH && ` Telling whether the seats are even takes about ${figure(ENOUGH)}.`,
    );
    fill(this.#start, compares ? "Compare" : "Simulate");
    fill(this.#problem, this.#missing);
    this.#start.disabled = this.#isStarting || rule_sets.length === 0 || this.#missing !== null;
    fill(
      this.#estimate,
      rule_sets.length ? !this.#missing && "Timing a trial…" : "Tick a rule set.",
    );
    clearTimeout(this.#timer);
    if (!this.#start.disabled) this.#timer = setTimeout(() => this.#time(), PAUSE_MS);
  }

  async #time() {
    const settings = this.#settings;
    try {
      const { seconds } = await api.lab.estimate(settings);
      if (settings === this.#settings) fill(this.#estimate, `It will take ${roughly(seconds)}.`);
    } catch (error) {
      const { message } = asRefusal(error);
      if (settings !== this.#settings) return;
      fill(this.#estimate);
      fill(this.#problem, message);
    }
  }

  async #submit() {
    const settle = () => {
      this.#isStarting = false;
      this.#start.disabled = this.#settings.rule_sets.length === 0;
    };
    this.#isStarting = this.#start.disabled = true;
    fill(this.#problem);
    try {
      const { url } = await api.lab.start(this.#settings);
      addEventListener("pageshow", settle, { once: true });
      location.assign(url);
    } catch (error) {
      settle();
      fill(this.#problem, asRefusal(error).message);
    }
  }
}

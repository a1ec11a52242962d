/** The presets and the saved rule sets, and which of them are ticked for a run. */

import { catalogue } from "../home/catalogue.js";
import { api } from "../net/api.js";
import { confirmed } from "../ui/dialog.js";
import { button, capitalised, fill, h } from "../ui/dom.js";
import { recall, remember } from "../ui/memory.js";
import { printKit } from "../ui/sharing.js";
import { report } from "../ui/toast.js";
import { gameFields, openEditor } from "./editor.js";
import { removed } from "./runs.js";
import { gameOf, playLink, summaryOf } from "./words.js";

/** @typedef {Omit<SavedRules, "id"> & { key: string, id?: string, minutes?: number | null }} Item */

export class RuleSetList {
  #saved;
  #onChoose;
  #fields;
  /** @type {Rules} whose presets are shown */
  #game;
  /** In the order ticked: the others are compared with the first. */
  #ticked = new Set((recall("lab-ticked") || "preset standard").split("\n").filter(Boolean));
  #list = h("ul.rule-sets");
  #add = button("New rule set…", () => this.#edit({ rules: this.#game }), "primary");

  /**
   * @param {SavedRules[]} saved
   * @param {(chosen: NamedRules[]) => void} onChoose
   */
  constructor(saved, onChoose) {
    this.#saved = saved;
    this.#onChoose = onChoose;
    const last = catalogue.presets.find((each) => gameOf(each) === recall("lab-game"));
    this.#game = { edition: last?.edition ?? catalogue.editions[0], players: last?.players ?? 2 };
    this.#fields = gameFields(this.#game, (name, value) => {
      this.#game = { ...this.#game, [name]: value };
      this.#draw();
    });
    this.element = h(
      "section",
      { "aria-labelledby": "rule-sets-title" },
      h("div.titled.split.wrap", h("h2", { id: "rule-sets-title" }, "Rule sets"), this.#add),
      h("p.muted", "Tick one to simulate it, or several to compare them."),
      this.#fields.element,
      this.#list,
    );
    this.#draw();
  }

  /** @param {Rules} rules those of a link, to be named and saved */
  offer(rules, name = "") {
    this.#edit({ rules, name });
  }

  /** @returns {Item[]} */
  #items() {
    const { edition, players } = this.#game;
    const presets = catalogue.presets
      .filter((each) => each.edition === edition && each.players === players)
      .map(({ name, options, minutes }) => ({
        key: `preset ${name}`,
        name: capitalised(name),
        rules: { ...this.#game, ...options },
        error: null,
        minutes,
      }));
    return [...presets, ...this.#saved.map((each) => ({ ...each, key: `saved ${each.id}` }))];
  }

  #draw() {
    fill(this.#list, ...this.#items().map((item) => this.#card(item)));
    this.#tell();
  }

  #tell() {
    remember("lab-game", gameOf(this.#game));
    remember("lab-ticked", `${[...this.#ticked].join("\n")}\n`);
    const items = new Map(this.#items().map((item) => [item.key, item]));
    const chosen = [...this.#ticked].flatMap((key) => {
      const item = items.get(key);
      return item?.rules ? [{ name: item.name, rules: item.rules }] : [];
    });
    this.#onChoose(chosen);
  }

  /** @param {Item} item */
  #card({ key, id, name, rules, error, minutes }) {
    /**
     * @param {string} verb
     * @param {() => unknown} act
     */
    const tool = (verb, act) => {
      const made = button(verb, act, "small quiet");
      made.ariaLabel = `${verb} ${name}`;
      return made;
    };
    const tick = h("input", { type: "checkbox", checked: this.#ticked.has(key), disabled: !rules });
    tick.addEventListener("change", () => {
      if (!this.#ticked.delete(key)) this.#ticked.add(key);
      this.#tell();
    });
    return h(
      "li.card.rule-set",
      h("label.row", tick, name),
      rules ? summaryOf(rules) : h("p.alert", error),
      !!minutes && h("p.help", `A game takes about ${minutes} minutes.`),
      h(
        "div.tools.wrap",
        rules && playLink({ name, rules }, "small"),
        rules && tool("Edit", () => this.#edit(id ? { rules, id, name } : { rules })),
        rules && id && tool("Copy", () => this.#edit({ rules })),
        rules && tool("Print", () => printKit(rules, name)),
        id && tool("Remove", () => this.#remove(id, name).catch(report)),
      ),
    );
  }

  /** @param {{ rules: Rules, id?: string, name?: string }} from */
  #edit(from) {
    const taken = this.#saved.filter(({ id }) => id !== from.id).map(({ name }) => name);
    openEditor(from, taken, (saved) => {
      const place = this.#saved.findIndex(({ id }) => id === saved.id);
      this.#saved[place < 0 ? this.#saved.length : place] = saved;
      this.#ticked.add(`saved ${saved.id}`);
      // The presets that it will be compared with are those of its own game.
      if (saved.rules) this.#fields.follow(saved.rules);
      this.#draw();
      this.#add.focus();
    });
  }

  /**
   * @param {string} id
   * @param {string} name
   */
  async #remove(id, name) {
    const warning = `${name} is deleted for good. Its runs and reports stay.`;
    if (!(await confirmed("Remove this rule set?", warning, "Remove"))) return;
    await removed(api.lab.removeRuleSet(id));
    this.#saved = this.#saved.filter((each) => each.id !== id);
    this.#ticked.delete(`saved ${id}`);
    this.#draw();
    this.#add.focus();
  }
}

/** The new-game form's options, all drawn from the server's list of them. */

import { rulesAddress } from "../net/http.js";
import { button, capitalised, fill, h } from "../ui/dom.js";
import { dropDown } from "../ui/fields.js";
import { deckRow, SUIT_COUNTS, tilesRow } from "./components.js";
import { PresetPicker } from "./presets.js";
import { aboutTiles } from "./tile-text.js";

/** @import { Option, Options, Rules, Value } from "../net/protocol.js" */

const ASKED_ABOVE = ["edition", "players"];
const LONGEST_LIST = 10;
const MOST_NAMED = 2;

export class OptionsPanel {
  #catalogue;
  #options;
  #presets;
  /** @type {Rules} only what the player chose, so that the rest follows the edition */
  #chosen;
  #list = h("div", { class: "option-rows" });
  #count = h("span", { class: "help" });
  #rulesLink = h("a", { target: "_blank" }, "Read these rules");
  #reset = button("Reset all", () => this.#forget(), "small");

  /**
   * @param {Options} catalogue
   * @param {HTMLElement[]} tools more buttons for the row under the options
   */
  constructor(catalogue, ...tools) {
    const { editions, options, components, presets } = catalogue;
    this.#catalogue = catalogue;
    this.#options = [...options, ...components].filter(({ name }) => !ASKED_ABOVE.includes(name));
    this.#chosen = { edition: editions[0] };
    this.#presets = new PresetPicker(presets, (preset) => this.#forget(preset.options));
    this.presets = this.#presets.element;
    this.element = h(
      "details",
      { class: "options" },
      h("summary", {}, "Options", this.#count),
      this.#list,
      h("div", { class: "option-tools" }, this.#reset, ...tools, this.#rulesLink),
    );
    this.#draw();
  }

  get edition() {
    return this.#chosen.edition;
  }

  /**
   * @param {string} name
   * @param {Value} value
   */
  choose(name, value) {
    this.#chosen[name] = value;
    // A preset is a different set of options for each edition and number of players.
    const left = this.#presets.current;
    const preset = ASKED_ABOVE.includes(name) && this.#presets.counterpart(this.#chosen);
    if (preset && left?.name !== "standard") this.#forget(preset.options);
    else if (name === "edition") this.#draw();
    else this.#markChanges();
  }

  /** @param {Rules} rules a whole rule set, in place of what was chosen */
  adopt(rules) {
    this.#chosen = { ...rules };
    // A value that is only this edition's default was not chosen.
    const changed = this.#changed();
    for (const { name } of this.#options) if (!changed.includes(name)) delete this.#chosen[name];
    this.element.open ||= changed.length > 0;
    this.#draw();
  }

  /** @returns {Rules} the edition, the number of players, and whatever is not standard */
  rules() {
    const names = [...ASKED_ABOVE, ...this.#changed()];
    const kept = Object.entries(this.#chosen).filter(([name]) => names.includes(name));
    return { edition: this.edition, ...Object.fromEntries(kept) };
  }

  /** @param {string} message the server's, which calls options by their names in a rules file */
  relabel(message) {
    const label = (/** @type {string} */ name) =>
      this.#options.find((option) => option.name === name)?.label ?? name;
    return aboutTiles(message.replace(/\w+(?= must be)/, label));
  }

  #offered() {
    return this.#options.filter(({ defaults }) => this.edition in defaults);
  }

  /** @param {Option} option */
  #value({ name, defaults }) {
    return this.#chosen[name] ?? defaults[this.edition];
  }

  #changed() {
    return [...this.#offered(), ...this.#catalogue.components]
      .filter((option) => this.#value(option) !== option.defaults[this.edition])
      .map(({ name }) => name);
  }

  /** @param {Record<string, Value>} instead */
  #forget(instead = {}) {
    for (const { name } of this.#options) delete this.#chosen[name];
    Object.assign(this.#chosen, instead);
    this.#draw();
  }

  /** @type {import("./components.js").Change} */
  #change = (changes) => {
    for (const [name, value] of Object.entries(changes)) {
      if (value === undefined) delete this.#chosen[name];
      else this.#chosen[name] = value;
    }
    const shape = this.#list.querySelector("#option-tile");
    if ("tile" in changes && shape instanceof HTMLSelectElement) shape.selectedIndex = 0;
    this.#markChanges();
  };

  #draw() {
    const rows = this.#offered().flatMap((option) => {
      const { name, label, help } = option;
      const ids = { id: `option-${name}`, "aria-describedby": `help-${name}` };
      const row = h(
        "div",
        { "data-option": name },
        h("label", { for: ids.id }, label),
        control(option, ids, this.#value(option), (value) => this.choose(name, value)),
        h("p", { class: "help", id: ids["aria-describedby"] }, help),
      );
      if (name === "tile")
        return [row, tilesRow(this.#catalogue, () => this.rules(), this.#change)];
      if (name === "cards_per_suit")
        return [row, deckRow(this.#catalogue, this.#chosen, this.#change)];
      return [row];
    });
    fill(this.#list, ...rows);
    this.#markChanges();
  }

  #markChanges() {
    const changed = this.#changed().filter((name) => name !== "grid"); // a part of the tiles
    for (const row of this.#list.querySelectorAll("div")) {
      const { option, component } = row.dataset;
      const names = component === "deck" ? SUIT_COUNTS : [option ?? component ?? ""];
      row.classList.toggle(
        "changed",
        names.some((name) => changed.includes(name)),
      );
      if (option === "tile") row.hidden = changed.includes("tiles");
    }
    for (const box of this.#list.querySelectorAll(".own-deck input")) {
      const all = this.#offered().find(({ name }) => name === "cards_per_suit");
      box.setAttribute("placeholder", `${all ? this.#value(all) : ""}`);
    }
    this.#presets.show(this.rules());
    const labels = changed.map((name) => this.#options.find((o) => o.name === name)?.label);
    const which = labels.length <= MOST_NAMED ? `: ${labels.join(", ").toLowerCase()}` : "";
    fill(this.#count, changed.length ? `${changed.length} changed${which}` : "Standard rules");
    this.#reset.disabled = changed.length === 0;
    this.#rulesLink.href = rulesAddress(this.rules());
  }
}

/**
 * A tick box, a list or a number, whichever suits the option's values.
 * @param {Option} option
 * @param {Record<string, string>} ids
 * @param {Value} value
 * @param {(value: Value) => void} onChoose
 */
function control({ allowed }, ids, value, onChoose) {
  if (typeof allowed[0] === "boolean") {
    const box = h("input", { ...ids, type: "checkbox", checked: value });
    box.addEventListener("change", () => onChoose(box.checked));
    return box;
  }
  if (allowed.length <= LONGEST_LIST) {
    const offered = allowed.map((each, i) => ({ value: `${i}`, label: capitalised(`${each}`) }));
    return dropDown(ids, offered, `${allowed.indexOf(value)}`, (i) => onChoose(allowed[Number(i)]));
  }
  const box = h("input", { ...ids, type: "number", value, min: allowed[0], max: allowed.at(-1) });
  box.addEventListener("input", () => onChoose(box.value && Number(box.value)));
  return box;
}

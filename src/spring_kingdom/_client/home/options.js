/** The new-game form's options, all drawn from the server's list of them. */

import { rulesAddress } from "../net/address.js";
import { asRefusal } from "../net/refusal.js";
import { alertLine, button, capitalised, fill, h } from "../ui/dom.js";
import { choices, dropDown } from "../ui/fields.js";
import { chooseFile } from "../ui/files.js";
import { shareRules } from "../ui/sharing.js";
import { catalogue } from "./catalogue.js";
import { aboutTiles, deckRow, SUIT_COUNTS, tilesRow } from "./components.js";

/** @import { PresetInfo } from "../net/protocol.js" */
/** @import { Refusal } from "../net/refusal.js" */
/** @import { OptionInfo } from "../net/protocol.js" */

/**
 * @typedef {object} Changes
 * @property {string} preset
 * @property {Record<string, Value>} own the player's, which hold whatever the preset and the game
 */
/**
 * @typedef {object} Game
 * @property {string} edition
 * @property {number} players
 * @property {boolean} [isLoaded] whether the changes are just as a link or a file gave them
 * @property {Changes} [earlier] those that can be brought back
 */
/** @typedef {Game & Changes} Chosen */

const ASKED_ABOVE = ["edition", "players"];
const LONGEST_LIST = 10;
const MOST_NAMED = 2;

/**
 * The same game with no changes. Those that it had can be brought back.
 * @param {Chosen} chosen
 * @returns {Chosen}
 */
export function cleared({ preset, own, earlier, isLoaded, ...game }) {
  // What a link or a file still holds must not push out what was made by hand.
  const isKept = Object.keys(own).length > 0 && !(isLoaded && earlier);
  return { ...game, preset: STANDARD, own: {}, earlier: isKept ? { preset, own } : earlier };
}

export class OptionsPanel {
  onChange = () => {};
  /** For the form to put beside its main button. */
  problem = alertLine();
  #options;
  #draftKey;
  /** @type {Chosen} */
  chosen;
  #presets = new PresetPicker((preset) => this.restore({ ...this.chosen, preset }));
  #ownNote = h("p.help.own-changes.one-line");
  #earlierNote = h("p.recovery.split.callout");
  #list = h("div.option-rows");
  #count = h("span.help");
  #rulesLink = h("a", { target: "_blank" }, "Read these rules");
  #reset = button("Reset all", () => this.restore(cleared(this.chosen)), "small");

  /**
   * @param {string} draftKey the form's
   * @param {(file: File) => unknown} open a rules file that has been chosen
   */
  constructor(draftKey, open) {
    const { editions, options, components } = catalogue;
    this.#draftKey = draftKey;
    this.#options = [...options, ...components].filter(({ name }) => !ASKED_ABOVE.includes(name));
    this.chosen = { edition: editions[0], players: 2, preset: STANDARD, own: {} };
    const tools = [
      button("Share or save…", () => this.attempt(shareRules(this.rules())), "small"),
      button("Open a file…", () => chooseFile(open), "small"),
    ];
    this.presets = h("div", this.#presets.element, this.#ownNote, this.#earlierNote);
    this.element = h(
      "details.options",
      h("summary", "Options", this.#count),
      this.#list,
      h("div.option-tools.row.wrap", this.#reset, ...tools, this.#rulesLink),
    );
    this.#draw();
  }

  get edition() {
    return this.chosen.edition;
  }

  /** @param {Chosen} chosen */
  restore(chosen) {
    this.chosen = chosen;
    this.#draw();
  }

  /**
   * @param {string} name the edition or the number of players
   * @param {Value} value
   */
  choose(name, value) {
    this.restore({ ...this.chosen, [name]: value });
  }

  /** @param {Rules} rules a whole rule set, in place of what was chosen */
  adopt({ edition, players = 2, ...options }) {
    this.chosen = { ...cleared(this.chosen), edition, players: Number(players), isLoaded: true };
    this.#take(options);
    this.element.open ||= this.#changed().length > 0;
    this.#draw();
  }

  /** @returns {Rules} the edition, the number of players, and whatever is not standard */
  rules() {
    const { edition, players } = this.chosen;
    const changes = this.#changed().map((option) => [option.name, this.#value(option)]);
    return { edition, players, ...Object.fromEntries(changes) };
  }

  /**
   * @param {Promise<unknown>} request
   * @param {(refusal: Refusal) => string} word what `problem` says of a refusal
   */
  async attempt(request, word = (refusal) => this.#explain(refusal)) {
    fill(this.problem);
    await request.catch((error) => fill(this.problem, word(asRefusal(error))));
  }

  /**
   * A refusal in the form's words. Its own message calls options by their names in a rules file.
   * @param {Refusal} refusal
   */
  #explain({ message, about }) {
    const option = this.#options.find(({ name }) => name === about?.option);
    if (!about || !option) return message;
    if (option.name === "tiles") return aboutTiles(about);
    return `These rules cannot be played: ${option.label} ${about.reason}`;
  }

  #offered() {
    return this.#options.filter(({ defaults }) => this.edition in defaults);
  }

  #offeredPresets() {
    const { edition, players } = this.chosen;
    return catalogue.presets.filter((p) => p.edition === edition && p.players === players);
  }

  #preset() {
    const offered = this.#offeredPresets();
    return offered.find(({ name }) => name === this.chosen.preset) ?? offered.at(0);
  }

  /** @param {OptionInfo} option */
  #presetValue({ name, defaults }) {
    return this.#preset()?.options[name] ?? defaults[this.edition];
  }

  /** @param {OptionInfo} option */
  #value(option) {
    return this.chosen.own[option.name] ?? this.#presetValue(option);
  }

  #changed() {
    return [...new Set([...this.#offered(), ...catalogue.components])].filter(
      (option) => this.#value(option) !== option.defaults[this.edition],
    );
  }

  /** @param {Record<string, Value | undefined>} changes */
  #take(changes) {
    const own = { ...this.chosen.own };
    for (const option of this.#options.filter(({ name }) => name in changes)) {
      const value = changes[option.name];
      if (value == null || value === this.#presetValue(option)) delete own[option.name];
      else own[option.name] = value;
    }
    this.chosen = { ...this.chosen, own };
  }

  /** @type {import("./components.js").Change} */
  #change = (changes) => {
    const { preset, own } = this.chosen;
    const dropsTiles = own.tiles && "tiles" in changes && !changes.tiles;
    const earlier = dropsTiles ? { preset, own } : this.chosen.earlier;
    this.chosen = { ...this.chosen, earlier, isLoaded: false };
    this.#take(changes);
    const shape = this.#list.querySelector("#option-tile");
    if ("tiles" in changes && shape instanceof HTMLSelectElement) shape.selectedIndex = 0;
    this.#markChanges();
  };

  /** @param {Changes} earlier */
  #bringBack(earlier) {
    this.restore({ ...cleared(this.chosen), ...earlier });
    this.element.open = true;
    this.element.querySelector("summary")?.focus();
  }

  /** @param {(option: OptionInfo) => boolean} isMeant */
  #labels(isMeant) {
    const options = this.#options.filter((option) => option.name !== "grid"); // a part of the tiles
    return options.filter(isMeant).map(({ label }) => label.toLowerCase());
  }

  #draw() {
    const rows = this.#offered().flatMap((option) => {
      const { name, label, help } = option;
      const ids = { id: `option-${name}`, "aria-describedby": `help-${name}` };
      const row = h(
        "div",
        { "data-option": name },
        h("label", { for: ids.id }, label),
        control(option, ids, this.#value(option), (value) => this.#change({ [name]: value })),
        h("p.help", { id: ids["aria-describedby"] }, help),
      );
      if (name === "tile") return [row, tilesRow(this.#draftKey, () => this.rules(), this.#change)];
      if (name === "cards_per_suit") return [row, deckRow(this.rules(), this.#change)];
      return [row];
    });
    fill(this.#list, ...rows);
    this.#markChanges();
  }

  #markChanges() {
    const changed = this.#changed().map(({ name }) => name);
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
    const labels = this.#labels(({ name }) => changed.includes(name));
    const which = labels.length <= MOST_NAMED ? `: ${labels.join(", ")}` : "";
    fill(this.#count, labels.length ? `${labels.length} changed${which}` : "Standard rules");
    this.#reset.disabled = labels.length === 0;
    this.#rulesLink.href = rulesAddress(this.rules());
    this.#showPresets();
    this.onChange();
  }

  #showPresets() {
    const own = this.#labels(
      (option) =>
        this.edition in option.defaults && this.#value(option) !== this.#presetValue(option),
    );
    this.#presets.show(this.#offeredPresets(), this.#preset(), own.length > 0);
    fill(this.#ownNote, own.length > 0 && `With your changes to: ${own.join(", ")}.`);

    const { earlier } = this.chosen;
    const lost = this.#labels(
      ({ name }) => name in (earlier?.own ?? {}) && earlier?.own[name] !== this.chosen.own[name],
    );
    this.#earlierNote.hidden = lost.length === 0;
    fill(
      this.#earlierNote,
      h("span.help", `Earlier you changed: ${lost.join(", ")}.`),
      earlier && button("Bring back", () => this.#bringBack(earlier), "small"),
    );
  }
}

/**
 * A tick box, a list or a number, whichever suits the option's values.
 * @param {OptionInfo} option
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

const STANDARD = "standard";

/** @param {PresetInfo} preset */
const lengthOf = ({ minutes, median_turns }) =>
  minutes ? `About ${minutes} minutes, or ${Math.round(median_turns ?? 0)} turns` : undefined;

/** @param {PresetInfo} preset */
const isStandardAgain = ({ name, options }) =>
  name !== STANDARD && Object.keys(options).length === 0;

/** The ready-made rule sets of an edition and a number of players. */
class PresetPicker {
  element = h("div.presets");
  #onPick;
  /** @type {PresetInfo[]} */
  #offered = [];

  /** @param {(name: string) => void} onPick */
  constructor(onPick) {
    this.#onPick = onPick;
  }

  /**
   * @param {PresetInfo[]} offered
   * @param {PresetInfo | undefined} current
   * @param {boolean} isChanged whether the player has changed any of its options
   */
  show(offered, current, isChanged) {
    if (offered.length < 2) {
      // With nothing to choose between, only the length is shown, for as long as it is true.
      const length = current && !isChanged && lengthOf(current)?.toLowerCase();
      fill(this.element, length && h("p.help", `A standard game takes ${length}.`));
    } else if (offered[0] !== this.#offered[0]) {
      const cards = offered.map((each) => ({
        value: each.name,
        label: capitalised(each.name),
        help: isStandardAgain(each) ? "The same: these seats are even already" : lengthOf(each),
      }));
      fill(this.element, choices("Preset", cards, "", this.#onPick));
    }
    this.#offered = offered;
    this.element.hidden = !this.element.firstElementChild;
    for (const input of this.element.querySelectorAll("input")) {
      input.checked = input.value === current?.name;
    }
  }
}

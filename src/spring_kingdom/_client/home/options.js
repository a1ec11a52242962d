/** The new-game form's options, all drawn from the server's list of them. */

import { rulesAddress } from "../net/address.js";
import { asRefusal } from "../net/refusal.js";
import { alertLine, button, capitalised, fill, h } from "../ui/dom.js";
import { choices } from "../ui/fields.js";
import { chooseFile } from "../ui/files.js";
import { shareRules } from "../ui/sharing.js";
import { catalogue, UNDER_TEST } from "./catalogue.js";
import { aboutTiles, deckRow, islandRow, SUIT_COUNTS, tilesRow } from "./components.js";
import { OptionRow } from "./option-row.js";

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
 * @property {2} [format] none in what was remembered while each edition had options of its own
 */
/** @typedef {Game & Changes} Chosen */

const ASKED_ABOVE = ["edition", "players"];
const DRAWN = ["tiles", "island"];
const MOST_NAMED = 2;
/** @type {Record<string, string[]>} What each edition ignored in choices that have no format. */
const ONCE_IGNORED = {
  coast: ["hand_size", "exchange", "extra_turn_cost"],
  prisoners: ["min_draw", "max_draw", "reserve_castles", "retreat", "advance", "recycle"],
};

/**
 * Choices that this browser has kept, as the game that they then meant.
 * @param {Chosen} chosen
 * @returns {Chosen}
 */
export function recalled(chosen) {
  if (chosen.format) return chosen;
  const { edition, preset, own } = chosen;
  const meant = Object.entries(own).filter(([name]) => !ONCE_IGNORED[edition].includes(name));
  const earlier =
    chosen.earlier ?? (meant.length < Object.keys(own).length ? { preset, own } : undefined);
  return { ...chosen, own: Object.fromEntries(meant), earlier, format: 2 };
}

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
  #list = h("div.option-parts");
  /** @type {OptionRow[]} */
  #rows = [];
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
    this.chosen = { edition: editions[0], players: 2, preset: STANDARD, own: {}, format: 2 };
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
    this.#draw();
  }

  /** Unfold the options, if any is changed. */
  reveal() {
    this.element.open ||= this.#changed().length > 0;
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
    return this.#options.filter((option) => this.#value(option) !== option.defaults[this.edition]);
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
    const dropsTiles = DRAWN.some((name) => own[name] && name in changes && !changes[name]);
    const earlier = dropsTiles ? { preset, own } : this.chosen.earlier;
    this.chosen = { ...this.chosen, earlier, isLoaded: false };
    this.#take(changes);
    this.#markChanges();
  };

  /**
   * Notes come and go above the row too, which must not move from under the pointer.
   * @param {HTMLElement} row
   * @param {() => void} change
   */
  #holdStill(row, change) {
    const { top } = row.getBoundingClientRect();
    change();
    row.closest("dialog")?.scrollBy(0, row.getBoundingClientRect().top - top);
  }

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

  /** @param {OptionInfo} option */
  #rowsOf(option) {
    const { name } = option;
    /** @type {OptionRow} */
    const row = new OptionRow(option, (value) =>
      this.#holdStill(row.element, () => this.#change({ [name]: value })),
    );
    this.#rows.push(row);
    const dropIsland = () => {
      this.#change({ island: undefined, grid: undefined });
      this.#draw();
      this.element.querySelector("summary")?.focus();
    };
    const land = () =>
      this.rules().island
        ? islandRow(this.rules(), dropIsland)
        : tilesRow(this.#draftKey, () => this.rules(), this.#change);
    return [
      row.element,
      name === "tile" && land(),
      name === "cards_per_suit" && deckRow(this.rules(), this.#change),
    ];
  }

  #draw() {
    const offered = catalogue.options.filter((option) => this.#options.includes(option));
    this.#rows = [];
    const parts = catalogue.parts.map((title) => {
      const rows = offered.filter(({ part }) => part === title).flatMap((o) => this.#rowsOf(o));
      return rows.length > 0 && h("section", h("h3", title), h("div.option-rows", ...rows));
    });
    fill(this.#list, ...parts);
    this.#markChanges();
  }

  #markChanges() {
    const changed = this.#changed().map(({ name }) => name);
    const values = this.#options.map((option) => [option.name, this.#value(option)]);
    const rules = { ...Object.fromEntries(values), ...this.rules() };
    for (const row of this.#rows) {
      row.show(rules);
      if (row.element.dataset.option === "tile")
        row.element.hidden = DRAWN.some((name) => rules[name]);
    }
    for (const row of this.#list.querySelectorAll("[data-component]")) {
      const names = row.matches("[data-component=deck]") ? SUIT_COUNTS : DRAWN;
      row.classList.toggle(
        "changed",
        names.some((name) => changed.includes(name)),
      );
    }
    for (const box of this.#list.querySelectorAll(".own-deck input")) {
      box.setAttribute("placeholder", `${rules.cards_per_suit}`);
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

const STANDARD = "standard";

/** @param {PresetInfo} preset */
const lengthOf = ({ minutes, median_turns }) =>
  minutes ? `About ${minutes} minutes, or ${Math.round(median_turns ?? 0)} turns` : undefined;

/** @param {PresetInfo} preset */
const aboutPreset = (preset) =>
  preset.name === UNDER_TEST ? "The rules that the designer is trying" : lengthOf(preset);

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
        help: aboutPreset(each),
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

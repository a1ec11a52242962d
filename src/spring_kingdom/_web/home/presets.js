/** The ready-made rule sets of an edition and a number of players. */

import { capitalised, fill, h } from "../ui/dom.js";
import { choices } from "../ui/fields.js";

/** @import { Preset, Rules } from "../net/protocol.js" */

/** @param {Preset} preset */
const lengthOf = ({ minutes, median_turns }) =>
  minutes ? `About ${minutes} minutes, or ${Math.round(median_turns ?? 0)} turns` : undefined;

/** @param {Preset} preset */
const isStandardAgain = ({ name, options }) =>
  name !== "standard" && Object.keys(options).length === 0;

export class PresetPicker {
  element = h("div", { class: "presets" });
  #all;
  #onPick;
  /** @type {Preset[]} */
  #offered = [];
  /** @type {Preset | undefined} the one that the rules are, if any */
  current;

  /**
   * @param {Preset[]} presets
   * @param {(preset: Preset) => void} onPick
   */
  constructor(presets, onPick) {
    this.#all = presets;
    this.#onPick = onPick;
  }

  /**
   * The preset of the same name as the current one, for another edition or number of players.
   * @param {Rules} rules
   */
  counterpart(rules) {
    const offered = this.#for(rules);
    return this.current && (offered.find(({ name }) => name === this.current?.name) ?? offered[0]);
  }

  /**
   * @param {Rules} rules the edition, the players and whatever is not standard
   */
  show(rules) {
    const offered = this.#for(rules);
    if (offered[0] !== this.#offered[0]) this.#draw(offered);
    const { edition, players, ...changes } = rules;
    const spelt = (/** @type {object} */ options) => JSON.stringify(Object.entries(options).sort());
    const alike = offered.filter(({ options }) => spelt(options) === spelt(changes));
    this.current = alike.find(({ name }) => name === this.current?.name) ?? alike[0];
    if (offered.length === 1) this.#tellLength();
    for (const input of this.element.querySelectorAll("input")) {
      input.checked = input.value === this.current?.name;
    }
  }

  /** With nothing to choose between, only the length is shown, for as long as it is true. */
  #tellLength() {
    const length = this.current && lengthOf(this.current);
    this.element.hidden = !length;
    fill(
      this.element,
      h("p", { class: "help" }, `A standard game takes ${length?.toLowerCase()}.`),
    );
  }

  /** @param {Rules} rules */
  #for({ edition, players = 2 }) {
    return this.#all.filter((each) => each.edition === edition && each.players === players);
  }

  /** @param {Preset[]} offered */
  #draw(offered) {
    this.#offered = offered;
    this.element.hidden = offered.length === 0;
    const cards = offered.map((each) => ({
      value: each.name,
      label: capitalised(each.name),
      help: isStandardAgain(each) ? "The same: these seats are even already" : lengthOf(each),
    }));
    const onChoose = (/** @type {string} */ chosen) => {
      this.current = offered.find(({ name }) => name === chosen);
      if (this.current) this.#onPick(this.current);
    };
    fill(this.element, choices("Preset", cards, "", onChoose));
  }
}

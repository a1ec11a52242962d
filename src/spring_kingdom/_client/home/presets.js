/** The ready-made rule sets of an edition and a number of players. */

import { capitalised, fill, h } from "../ui/dom.js";
import { choices } from "../ui/fields.js";

/** @import { PresetInfo } from "../net/protocol.js" */

export const STANDARD = "standard";

/** @param {PresetInfo} preset */
const lengthOf = ({ minutes, median_turns }) =>
  minutes ? `About ${minutes} minutes, or ${Math.round(median_turns ?? 0)} turns` : undefined;

/** @param {PresetInfo} preset */
const isStandardAgain = ({ name, options }) =>
  name !== STANDARD && Object.keys(options).length === 0;

export class PresetPicker {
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

/** One option in the form: its control, how it differs from the edition, and why it is idle. */

import { button, capitalised, fill, h } from "../ui/dom.js";
import { dropDown } from "../ui/fields.js";
import { valueWords, whyIdle } from "./option-words.js";

/** @import { OptionInfo } from "../net/protocol.js" */

const LONGEST_LIST = 10;
const SHORT_VALUE = 9; // letters

export class OptionRow {
  #option;
  #control;
  #idle;
  #usual = h("span");
  #differs;
  /** @type {Value} */
  #usualValue = "";

  /**
   * @param {OptionInfo} option
   * @param {(value: Value) => void} onChoose
   */
  constructor(option, onChoose) {
    const { name, label, help, house } = option;
    const ids = { id: `option-${name}`, "aria-describedby": `help-${name} idle-${name}` };
    const reset = button("Reset", () => this.#reset(onChoose), "small");
    reset.append(h("span.visually-hidden", ` ${label.toLowerCase()}`));
    const isWordy = Object.values(option.words).some((words) => words.length > SHORT_VALUE);
    this.#option = option;
    this.#control = control(option, ids, onChoose);
    this.#idle = h("p.idle-note", { id: `idle-${name}` });
    this.#differs = h("p.usual-note.row", this.#usual, reset);
    this.element = h(
      "div",
      { "data-option": name, class: isWordy && "wordy" },
      h(
        "div",
        h("label", { for: ids.id }, label),
        " ",
        house && h("span.house-rule", "House rule"),
      ),
      this.#control,
      h("p.help", { id: `help-${name}` }, help),
      this.#idle,
      this.#differs,
    );
  }

  /** @param {Rules} rules with every option */
  show(rules) {
    const option = this.#option;
    const value = rules[option.name];
    this.#usualValue = option.defaults[rules.edition];
    const why = whyIdle(option, rules);
    this.element.classList.toggle("changed", value !== this.#usualValue);
    this.element.classList.toggle("idle", Boolean(why));
    fill(this.#idle, why && h("b", "No effect: "), why);
    this.#differs.hidden = value === this.#usualValue;
    fill(this.#usual, `In ${capitalised(rules.edition)}: ${valueWords(option, this.#usualValue)}`);

    const box = this.#control;
    if (box instanceof HTMLSelectElement) box.selectedIndex = option.allowed.indexOf(value);
    else if (box.type === "checkbox") box.checked = value === true;
    // Writing it again would move the caret of somebody who is typing.
    else if (numberIn(box) !== value) box.value = `${value}`;
  }

  /** @param {(value: Value) => void} onChoose */
  #reset(onChoose) {
    this.#control.focus({ preventScroll: true });
    onChoose(this.#usualValue);
  }
}

/** @param {HTMLInputElement} box */
const numberIn = (box) => box.value && Number(box.value);

/**
 * A tick box, a list or a number, whichever suits the option's values.
 * @param {OptionInfo} option
 * @param {Record<string, string>} ids
 * @param {(value: Value) => void} onChoose
 */
function control(option, ids, onChoose) {
  const { allowed } = option;
  if (typeof allowed[0] === "boolean") {
    const box = h("input", { ...ids, type: "checkbox" });
    box.addEventListener("change", () => onChoose(box.checked));
    return box;
  }
  if (allowed.length <= LONGEST_LIST) {
    const offered = allowed.map((each) => ({
      value: `${each}`,
      label: capitalised(valueWords(option, each)),
    }));
    const list = dropDown(ids, offered, "", () => onChoose(allowed[list.selectedIndex]));
    return list;
  }
  const box = h("input", { ...ids, type: "number", min: allowed[0], max: allowed.at(-1) });
  box.addEventListener("input", () => onChoose(numberIn(box)));
  return box;
}

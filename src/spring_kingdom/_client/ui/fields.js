/** Form controls. */

import { h } from "./dom.js";

/** @typedef {{ value: string, label: string, help?: string | Node, disabled?: boolean }} Choice */

const LONGEST_NAME = 24;

/**
 * Radio buttons, drawn as cards.
 * @param {string} legend
 * @param {Choice[]} offered
 * @param {string} chosen
 * @param {(value: string) => unknown} onChoose
 */
export function choices(legend, offered, chosen, onChoose) {
  const cards = offered.map(({ value, label, help, disabled }) => {
    const onchange = () => onChoose(value);
    const checked = value === chosen;
    return h(
      "label",
      { class: "choice" },
      h("input", { type: "radio", name: legend, value, checked, disabled, onchange }),
      label,
      help && h("span", { class: "help" }, help),
    );
  });
  return h("fieldset", {}, h("legend", {}, legend), h("div", { class: "choices" }, ...cards));
}

/**
 * Choose one of `choices` as if by hand.
 * @param {HTMLFieldSetElement} field
 * @param {string} value
 */
export function pick(field, value) {
  const inputs = [...field.querySelectorAll("input")];
  inputs.find((input) => input.type === "radio" && input.value === value)?.click();
}

/**
 * A drop-down list.
 * @param {Record<string, string>} attributes
 * @param {Choice[]} offered
 * @param {string} chosen
 * @param {(value: string) => unknown} onChoose
 */
export function dropDown(attributes, offered, chosen, onChoose) {
  const options = offered.map(({ value, label }) =>
    h("option", { value, selected: value === chosen }, label),
  );
  const select = h("select", attributes, ...options);
  select.addEventListener("change", () => onChoose(select.value));
  return select;
}

/**
 * A box for a player's name.
 * @param {string} label
 * @param {string} value
 */
export function nameField(label, value) {
  const limits = { maxlength: LONGEST_NAME, autocomplete: "nickname" };
  return h("input", { ...limits, "aria-label": label, placeholder: "Name (optional)", value });
}

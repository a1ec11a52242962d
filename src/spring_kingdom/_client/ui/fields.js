/** Form controls. */

import { button, h } from "./dom.js";
import { toast } from "./toast.js";

/** @typedef {{ value: string, label: string, help?: string | Node, disabled?: boolean }} Choice */

const LONGEST_NAME = 24;

/**
 * Radio buttons, drawn as cards.
 * @param {string} legend
 * @param {Choice[]} offered
 * @param {string} chosen
 * @param {(value: string) => unknown} [onChoose]
 */
export function choices(legend, offered, chosen, onChoose) {
  const cards = offered.map(({ value, label, help, disabled }) => {
    const onchange = () => onChoose?.(value);
    const checked = value === chosen;
    return h(
      "label.choice",
      h("input", { type: "radio", name: legend, value, checked, disabled, onchange }),
      label,
      help && h("span.help", help),
    );
  });
  return h("fieldset", h("legend", legend), h("div.choices", ...cards));
}

/** @param {HTMLFieldSetElement} field made by `choices` */
export const chosenIn = (field) => field.querySelector(":checked")?.getAttribute("value") ?? "";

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
 * @param {(value: string) => unknown} [onChoose]
 */
export function dropDown(attributes, offered, chosen, onChoose) {
  const options = offered.map(({ value, label }) =>
    h("option", { value, selected: value === chosen }, label),
  );
  const select = h("select", attributes, ...options);
  select.addEventListener("change", () => onChoose?.(select.value));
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

/**
 * A link to hand to someone else.
 * @param {string} label
 * @param {string} url
 */
export function linkBox(label, url) {
  const field = h("input", { readonly: true, value: url, "aria-label": label });
  field.addEventListener("focus", () => field.select());

  async function copy() {
    field.select();
    // On a home network the page is plain HTTP, where only the old way of copying exists.
    const copied = await navigator.clipboard?.writeText(url).then(
      () => true,
      () => false,
    );
    toast(copied || document.execCommand("copy") ? "Link copied" : "Copy the selected link");
  }

  // It rejects when the person changes their mind.
  const share = () => navigator.share({ url }).catch(() => {});
  return h(
    "div.link-box",
    field,
    button("Copy", copy, "primary"),
    "share" in navigator && button("Share", share),
  );
}

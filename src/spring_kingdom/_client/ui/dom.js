/** Building elements. A string always becomes text, never markup. */

import { oneAtATime } from "./presses.js";
import "./sprite.js";

/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {string | number | boolean | null | undefined | ((event: any) => unknown)} Attribute */

/**
 * @template {Element} Made
 * @param {Made} element
 * @param {Record<string, Attribute>} attributes
 * @param {Child[]} children
 */
function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice("on".length), value);
    else if (name.startsWith("aria-") && value != null) element.setAttribute(name, `${value}`);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value != null) element.setAttribute(name, `${value}`);
  }
  fill(element, ...children);
  return element;
}

/**
 * An HTML element: `h("button", { class: "button", onclick: go, disabled: busy }, "Go")`.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, Attribute>} [attributes]
 * @param {Child[]} children
 */
export function h(tag, attributes = {}, ...children) {
  return build(document.createElement(tag), attributes, children);
}

/**
 * An SVG element.
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, Attribute>} [attributes]
 * @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * Replace an element's children, leaving out those that are false or missing.
 * @param {Element} element
 * @param {Child[]} children
 */
export function fill(element, ...children) {
  element.replaceChildren(...children.filter((child) => child !== false && child != null));
}

/**
 * One of the game's pictures, as a decoration beside text.
 * @param {string} picture its id in the sprite
 */
export function icon(picture, className = "icon") {
  const viewBox = picture.startsWith("castle") ? "-58 -74 116 116" : "-50 -50 100 100";
  const attributes = { class: className, viewBox, "aria-hidden": true };
  return svg("svg", attributes, svg("use", { href: `#${picture}` }));
}

/**
 * An element that the page's HTML is known to have.
 * @param {string} id
 */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}`);
  return element;
}

/**
 * @param {string} label
 * @param {(event: MouseEvent) => unknown} act if it returns a promise, presses are ignored meanwhile
 * @param {string} [kind] classes beside "button"
 */
export function button(label, act, kind = "") {
  const onclick = oneAtATime(act);
  return h("button", { type: "button", class: `button ${kind}`, onclick }, label);
}

/** @param {string} word */
export function capitalised(word) {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

/** The dialog that lies over all else, if any is open. */
export const topDialog = () => [...document.querySelectorAll("dialog[open]")].at(-1);

/** An empty line, which a screen reader reads out when it is filled with what went wrong. */
export const alertLine = () => h("p", { class: "alert", role: "alert" });

/** @param {KeyboardEvent} event */
export const hasModifier = (event) => event.ctrlKey || event.metaKey || event.altKey;

export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

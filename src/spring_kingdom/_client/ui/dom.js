/** Building elements. A string always becomes text, never markup. */

import { oneAtATime } from "./presses.js";
import "./sprite.js";

/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {string | number | boolean | null | undefined | ((event: any) => unknown)} Attribute */
/** @typedef {[(Record<string, Attribute> | Child)?, ...Child[]]} Content attributes, if any, first */

/**
 * @template {Element} Made
 * @param {Made} element
 * @param {Content} content
 */
function build(element, [first, ...rest]) {
  const isChild = !first || typeof first === "string" || first instanceof Node;
  const [attributes, children] = isChild ? [{}, [first, ...rest]] : [first, rest];
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice("on".length), value);
    else if (name.startsWith("aria-") && value != null) element.setAttribute(name, `${value}`);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value != null) element.setAttribute(name, `${value}`);
  }
  // No form is for the browser to send.
  if (attributes.onsubmit) element.addEventListener("submit", (event) => event.preventDefault());
  fill(element, ...children);
  return element;
}

/**
 * An HTML element, with its classes after dots: `h("button.button.small", { onclick: go }, "Go")`.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag | `${Tag}.${string}`} name
 * @param {Content} content
 */
export function h(name, ...content) {
  const [tag, ...classes] = name.split(".");
  const element = build(document.createElement(/** @type {Tag} */ (tag)), content);
  if (classes.length > 0) element.classList.add(...classes);
  return element;
}

/**
 * An SVG element.
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Content} content
 */
export function svg(tag, ...content) {
  return build(document.createElementNS("http://www.w3.org/2000/svg", tag), content);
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

/**
 * A link that looks like a button.
 * @param {string} label
 * @param {string} href
 */
export const linkButton = (label, href, kind = "") =>
  h("a", { class: `button ${kind}`, href, "data-key": label }, label);

/** @param {string} word */
export function capitalised(word) {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

/** The dialog that lies over all else, if any is open. */
export const topDialog = () => [...document.querySelectorAll("dialog[open]")].at(-1);

/** A line for what went wrong, which a screen reader reads out when it is filled. */
export const alertLine = (text = "") => h("p.alert", { role: "alert" }, text || null);

/** @param {KeyboardEvent} event */
export const hasModifier = (event) => event.ctrlKey || event.metaKey || event.altKey;

/** @type {Record<string, XY | undefined>} */
export const ARROWS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

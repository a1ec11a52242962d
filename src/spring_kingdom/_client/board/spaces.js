/** The spaces as named buttons: one stop for the Tab key, and arrow keys between them. */

import { ARROWS, hasModifier, svg } from "../ui/dom.js";
import { least, readingOrder } from "./geometry.js";

/** @param {EventTarget | null} target */
export function spaceOf(target) {
  return (target instanceof SVGElement && target.dataset.space) || null;
}

export class Spaces {
  layer = svg("g", { class: "spaces" });
  /** @type {Map<string, { at: XY, button: SVGPathElement }>} */
  #spaces = new Map();
  /** @type {string | null} the space that has the focus, or last had it */
  current = null;

  constructor() {
    // On the document, because Chrome makes a tab stop of any SVG element that listens for focus.
    document.addEventListener("focusin", ({ target }) =>
      this.#rove(spaceOf(target) ?? this.current),
    );
    this.layer.addEventListener("keydown", (event) => {
      const arrow = ARROWS[event.key];
      if (hasModifier(event)) return;
      if (arrow) this.#step(arrow);
      else if (event.key === "Enter" || event.key === " ") {
        // A key that is still held down must not answer the next question.
        if (!event.repeat) event.target?.dispatchEvent(new MouseEvent("click", { bubbles: true }));
      } else return;
      event.preventDefault();
    });
  }

  /** @param {Layout} layout */
  lay(layout) {
    const focused = this.layer.contains(document.activeElement);
    const centres = Object.entries(layout.centres).sort(([, a], [, b]) => readingOrder(a, b));
    // An island that has only turned is not labelled again, so its buttons are kept.
    const old = this.#spaces;
    this.#spaces = new Map();
    for (const [space, at] of centres) {
      const attributes = { role: "button", tabindex: -1, "data-space": space };
      const button = old.get(space)?.button ?? svg("path", attributes);
      button.setAttribute("d", layout.outline(at));
      this.#spaces.set(space, { at, button });
    }
    this.layer.replaceChildren(...[...this.#spaces.values()].map(({ button }) => button));
    this.#rove(this.current && this.#spaces.has(this.current) ? this.current : centres[0][0]);
    if (focused) this.focus();
  }

  /**
   * @param {(space: string) => string} name
   * @param {(space: string) => string | undefined} action
   */
  label(name, action) {
    for (const [space, { button }] of this.#spaces) {
      const verb = action(space);
      button.setAttribute("aria-label", `${space}: ${name(space)}${verb ? `. ${verb}` : ""}`);
      if (verb) button.dataset.offer = verb;
      else delete button.dataset.offer;
    }
  }

  focus(space = this.current) {
    this.#spaces.get(space ?? "")?.button.focus({ preventScroll: true });
  }

  /**
   * Go to the next of some spaces in reading order, and round again after the last.
   * @param {string[]} wanted
   * @param {boolean} backwards
   * @returns {boolean} whether there is one
   */
  focusNext(wanted, backwards) {
    const all = [...this.#spaces.keys()];
    if (backwards) all.reverse();
    const after = all.indexOf(this.current ?? "") + 1;
    const next = [...all.slice(after), ...all].find((space) => wanted.includes(space));
    if (next) this.focus(next);
    return next !== undefined;
  }

  /** @param {string | null} space */
  #rove(space) {
    this.#spaces.get(this.current ?? "")?.button.setAttribute("tabindex", "-1");
    this.#spaces.get(space ?? "")?.button.setAttribute("tabindex", "0");
    this.current = space;
  }

  /**
   * Go to the nearest space in a direction, over water if need be.
   * @param {XY} direction
   */
  #step([dx, dy]) {
    const [x, y] = this.#spaces.get(this.current ?? "")?.at ?? [0, 0];
    const ahead = [...this.#spaces]
      .map(([space, { at }]) => ({
        space,
        along: (at[0] - x) * dx + (at[1] - y) * dy,
        aside: (at[0] - x) * dy - (at[1] - y) * dx,
      }))
      .filter(({ along }) => along > 1);
    // Ties go to the same hand each time, so that the opposite key leads back.
    const cost = (/** @type {typeof ahead[0]} */ { along, aside }) =>
      along + 2 * Math.abs(aside) + 0.05 * aside;
    if (ahead.length > 0) this.focus(least(ahead, cost).space);
  }
}

/** What a form held when it was left, so that neither Escape nor a reload loses it. */

import { recall, remember } from "../ui/memory.js";

/** @template Held */
export class Draft {
  /** @param {string} key */
  constructor(key) {
    this.key = key;
  }

  /** @returns {Held | null} */
  read() {
    return JSON.parse(recall(`draft.${this.key}`) || "null");
  }

  /** @param {Held | null} held */
  keep(held) {
    remember(`draft.${this.key}`, JSON.stringify(held));
  }
}

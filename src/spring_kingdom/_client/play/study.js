/** A position that is at no table, on the game screen. The server keeps nothing of it. */

import { api } from "../net/api.js";
import { showNotice } from "./heading.js";
import { Screen } from "./screen.js";
import { showToolbar } from "./toolbar.js";

/** @import { Sight } from "../net/protocol.js" */
/** @import { Source } from "./screen.js" */

/**
 * @typedef {object} Line
 * @property {string} start a record or a position
 * @property {number} [upto] how many of the record's moves to keep
 * @property {string[]} [moves] played after those
 * @property {number} [seed] of the deals still to come
 * @property {number | "mover" | null} [viewpoint] whose cards are shown; the mover's unless given
 * @property {boolean} [playable] true unless given
 */

/** @typedef {Omit<Sight, "position"> & { played: number, record: string }} Shown */

const POLL_MS = 600;

export class Study {
  /** @type {Line | null} what `open` last showed */
  line = null;
  #asked = 0;
  #position = 0;

  /** @param {Partial<Source>} [own] in place of playing and previewing on `line` */
  constructor(own = {}) {
    this.screen = new Screen({
      play: (move) => this.play(move),
      preview: (move) => api.preview(/** @type {Line} */ (this.line), move),
      ...own,
    });
  }

  /**
   * Ask for a line and show it. Rejects with a Refusal, and then the screen stays as it was.
   * @param {Line} line
   * @returns {Promise<Shown | null>} null if a later call has overtaken this one
   */
  async open(line) {
    const asked = ++this.#asked;
    const shown = await api.scene(line);
    if (asked !== this.#asked) return null;
    const fresh = line.start !== this.line?.start;
    this.line = line;
    this.show(shown, fresh);
    return shown;
  }

  /** @param {string} move */
  async play(move) {
    const { line } = this;
    return line && this.open({ ...line, moves: [...(line.moves ?? []), move] });
  }

  /**
   * Show what any route has answered with the server's `sight`.
   * @param {Omit<Sight, "position">} sight
   * @param {boolean} fresh whether it is another game than the one on the screen
   */
  show(sight, fresh) {
    const state = this.screen.show({ ...sight, position: ++this.#position }, fresh);
    showToolbar(state);
    showNotice(state, "open", null);
  }
}

/**
 * Wait for the engine. On a first start the screen says how far it has come.
 * @param {"games_ready" | "bots_ready"} [needed]
 */
export async function engineReady(needed = "games_ready") {
  for (;;) {
    const status = await api.status().catch(() => null);
    if (status?.[needed]) return showNotice(null, "open", null);
    showNotice(null, status ? "open" : "lost", status);
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
}

/** One attempt at a lesson or puzzle: sends the moves, and plays the answers out on the board. */

import { api } from "../net/api.js";
import { showPosition } from "../play/position.js";
import { Screen } from "../play/screen.js";
import { reducedMotion } from "../ui/dom.js";

const REPLY_MS = 800;

/** @param {Snapshot} snapshot */
const changesTheBoard = ({ scene }) => Boolean(scene.log.entries.at(-1)?.spaces.length);

export class Attempt {
  id = "";
  /** @type {string[]} */
  moves = [];
  /** @type {ExerciseStatus | null} null while replies are being shown */
  status = null;
  #settled;
  #asked = 0;
  #answered = 0;

  /**
   * @param {(usual: Decision) => Decision} decide
   * @param {(status: ExerciseStatus) => void} settled called once the board shows how things stand
   */
  constructor(decide, settled) {
    this.screen = new Screen({
      play: (move) => this.play(move),
      preview: (move) => api.exercises.preview({ id: this.id, moves: this.moves }, move),
      decide,
    });
    this.#settled = settled;
  }

  /**
   * Begin an exercise, or go back to where these moves led.
   * @param {string} id
   * @param {string[]} moves
   */
  open(id, moves = []) {
    return this.#show(id, moves, true);
  }

  /** @param {string} move */
  async play(move) {
    if (this.status?.verdict === "open") await this.#show(this.id, [...this.moves, move], false);
  }

  hint() {
    return api.exercises.hint({ id: this.id, moves: this.moves });
  }

  /**
   * @param {string} id
   * @param {string[]} moves
   * @param {boolean} fresh
   */
  async #show(id, moves, fresh) {
    const asked = ++this.#asked;
    const status = await api.exercises.judge({ id, moves });
    // Only an answer overtakes: a request that fails must not cut the last one's replies short.
    this.#answered = Math.max(this.#answered, asked);
    // Another try need not see the last reply again.
    const snapshots = fresh && moves.length > 0 ? status.sights.slice(-1) : status.sights;
    for (const [index, snapshot] of snapshots.entries()) {
      if (index > 0 && changesTheBoard(snapshot) && !reducedMotion.matches) {
        await new Promise((resolve) => setTimeout(resolve, REPLY_MS));
      }
      if (asked !== this.#answered) return;
      this.id = id;
      this.moves = moves;
      this.status = index === snapshots.length - 1 ? status : null;
      showPosition(this.screen, snapshot, fresh && index === 0);
    }
    this.#settled(status);
  }
}

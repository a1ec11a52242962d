/** At one screen, a player's cards stay face down until that player asks to see them. */

import { ownSeats } from "./state.js";
import { action, cardBack, row } from "./widgets.js";

/** @import { Decision } from "./decisions/decision.js" */
/** @import { Player } from "./scene.js" */
/** @import { State } from "./state.js" */

export class Curtain {
  /** @type {number | null} the seat that last asked */
  #openFor = null;

  /** @param {State} state */
  hides(state) {
    const { table, scene } = state;
    if (table.viewpoint !== this.#openFor) this.#openFor = null;
    if (table.viewpoint === null || scene.result || ownSeats(state).length < 2) return false;
    const noSecretsYet = scene.turn === 0 && scene.players[table.viewpoint - 1].hand_size === 0;
    return this.#openFor === null && !noSecretsYet;
  }

  /**
   * @param {State} state
   * @param {Player} player
   * @param {() => void} redraw
   * @returns {Decision}
   */
  drawn(state, { seat, hand_size }, redraw) {
    const open = () => {
      this.#openFor = seat;
      redraw();
    };
    const backs = Array.from({ length: hand_size }, () => cardBack(seat));
    return {
      ask: state.table.can.play ? "Your move. Ask the others to look away" : undefined,
      controls: [
        hand_size > 0 && row(...backs),
        state.table.can.play && action("Show my cards", open, "primary reveal"),
      ],
    };
  }
}

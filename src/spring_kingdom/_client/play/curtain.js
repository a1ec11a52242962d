/** At one screen, a player's cards stay face down until that player asks to see them. */

import { forgetAnnouncements } from "../ui/announce.js";
import { state } from "./shown.js";
import { ownSeats } from "./state.js";
import { action, cardBack, row } from "./widgets.js";

export class Curtain {
  /** @type {number | null} the seat that last asked */
  #openFor = null;
  /** When the last but one player gives up their seat, they are still in front of the screen. */
  #shared = false;
  #redraw;

  /** @param {() => void} redraw */
  constructor(redraw) {
    this.#redraw = redraw;
    // Whoever comes back to the page, by Back or by waking the phone, may be another player.
    document.addEventListener("visibilitychange", () => {
      if (document.hidden && this.#openFor !== null) this.#open(null);
    });
  }

  /** @param {number | null} seat */
  #open(seat) {
    this.#openFor = seat;
    // A screen reader can go back over what it has said.
    if (seat === null) forgetAnnouncements();
    this.#redraw();
  }

  /** Close when the move passes on, to a bot too: the screen changes hands while it thinks. */
  follow() {
    const { table } = state;
    const seat = this.#openFor;
    // With no viewpoint, as in the lobby, there is no hand to hide.
    if (seat === table.viewpoint || table.viewpoint === null) this.#shared = false;
    this.#shared ||= ownSeats(state).length > 1;
    if (seat === null || (table.to_move === seat && table.viewpoint === seat)) return;
    this.#openFor = null;
    forgetAnnouncements();
  }

  hides() {
    const { table, scene } = state;
    if (table.viewpoint === null || scene.result || !this.#shared) return false;
    const noSecretsYet = scene.turn === 0 && scene.players[table.viewpoint - 1].hand_size === 0;
    return this.#openFor === null && !noSecretsYet;
  }

  /**
   * @param {Player} player
   * @returns {Decision}
   */
  drawn({ seat, hand_size }) {
    const open = () => this.#open(seat);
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

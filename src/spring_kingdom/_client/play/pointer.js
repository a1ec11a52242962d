/** Pointing at the board. A mouse previews by hovering; a finger previews by a first tap. */

import { board } from "../board/board.js";
import { spaceOf } from "../board/spaces.js";
import { asRefusal, Refusal } from "../net/refusal.js";
import { hasModifier } from "../ui/dom.js";
import { state } from "./shown.js";
import { hideTip, showTip } from "./tip.js";
import { action } from "./widgets.js";

/** @import { Source } from "./screen.js" */

// A mouse that is only passing over a space should not cost a request.
const DWELL_MS = 45;

export class Pointer {
  #source;
  #play;
  /** @type {Decision} */
  #decision = { controls: [] };
  /** @type {number | null} */
  #position = null;
  /** @type {Map<string, Preview>} by move, for this position */
  #previews = new Map();
  /** @type {string | null} */
  #space = null;
  /** @type {string | null} the space under the mouse, even while nothing is shown for it */
  #hovered = null;
  /** @type {string | null} the move that one more press will play */
  #armed = null;
  #byTouch = false;
  #dwell = 0;

  /**
   * @param {Source} source
   * @param {(move: string) => void} play
   */
  constructor(source, play) {
    this.#source = source;
    this.#play = play;
    const { surface } = board;
    surface.addEventListener("pointerdown", ({ pointerType }) => {
      this.#byTouch = pointerType !== "mouse";
    });
    surface.addEventListener("pointermove", (event) => this.#hover(event));
    surface.addEventListener("pointerleave", (event) => this.#hover(event));
    surface.addEventListener("click", (event) => this.#press(event));
    surface.addEventListener("contextmenu", (event) => this.#turnTile(event));
    // The board may have moved from under the note.
    surface.addEventListener("lostpointercapture", () => this.#show());
    surface.addEventListener("wheel", () => this.#show(), { passive: true });
    surface.addEventListener("keydown", () => {
      this.#byTouch = false;
    });
    document.addEventListener("focusin", ({ target }) => this.#focus(target));
    document.addEventListener("keydown", (event) => this.#key(event));
  }

  /** @param {Decision} decision */
  update(decision) {
    if (state.table.position !== this.#position) {
      this.#previews = new Map();
      this.#armed = null;
      if (this.#byTouch) this.#space = null;
    }
    this.#decision = decision;
    this.#position = state.table.position;
    // After a tap on a space, holding up another card previews that card there instead.
    if (this.#armed) {
      this.#armed = decision.offers?.get(this.#space ?? "")?.move ?? null;
      if (!this.#armed && this.#byTouch) this.#space = null;
    }
    this.#show();
  }

  /** @param {string | null} space */
  #point(space) {
    if (space !== this.#space) this.#armed = null;
    this.#space = space;
    this.#show();
  }

  /** @param {PointerEvent} event */
  #hover(event) {
    if (event.pointerType !== "mouse" || event.buttons) return;
    this.#byTouch = false;
    const inside = event.type === "pointermove";
    const tile = this.#decision.tile;
    const space = inside && !tile ? spaceOf(event.target) : null;
    if (inside) tile?.snap(board.camera.toBoard([event.clientX, event.clientY]));
    // The mouse may be on its way to the button that confirms.
    if (space !== this.#hovered && !this.#armed) this.#point(space);
    this.#hovered = space;
  }

  /** @param {EventTarget | null} target */
  #focus(target) {
    const space = spaceOf(target);
    const byKeyboard = target instanceof Element && target.matches(":focus-visible");
    if (!byKeyboard || !board.layout) return;
    if (space) board.camera.reveal(board.layout.points([space]));
    if (space || !this.#armed) this.#point(space);
  }

  /** @param {MouseEvent} event */
  #press(event) {
    // On a Mac, Ctrl+click is the right click, and Safari sends a click as well.
    if (event.ctrlKey) return;
    const { tile, offers } = this.#decision;
    const space = spaceOf(event.target);
    const offer = offers?.get(space ?? "");
    if (tile) {
      // A key cannot point at the water, so it calls the tile to the shore by a space.
      if (event.detail === 0) {
        if (space && board.layout) tile.snap(board.layout.centres[space]);
        return;
      }
      const moved = tile.snap(board.camera.toBoard([event.clientX, event.clientY]));
      if (!moved || !this.#byTouch) this.#decision.tile?.lay();
    } else if (this.#armed && offer?.move !== this.#armed && !this.#byTouch) {
      // A click elsewhere backs out of a confirmation, and must not deploy there.
      this.#armed = null;
      this.#point(space);
    } else if (offer?.move && (offer.move === this.#armed || !(this.#byTouch || offer.confirm))) {
      this.#commit(offer.move);
    } else {
      this.#space = space;
      this.#armed = offer?.move ?? null;
      offer?.pick?.();
      this.#show();
    }
  }

  /** @param {string} move */
  #commit(move) {
    this.#point(null);
    this.#play(move);
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const elsewhere =
      event.target instanceof Element && event.target.closest("input, textarea, dialog");
    if (elsewhere || hasModifier(event)) return;
    if (event.key === "Escape") this.#point(null);
    if (event.key.toLowerCase() === "r") this.#turnTile(event);
    if (event.key.toLowerCase() === "f") this.#decision.tile?.flip?.();
  }

  /** @param {Event} event */
  #turnTile(event) {
    const tile = this.#decision.tile;
    if (!tile) return;
    event.preventDefault();
    tile.turn();
  }

  #show() {
    clearTimeout(this.#dwell);
    const space = this.#space;
    if (!space || !board.layout?.centres[space]) {
      board.preview(null, null);
      hideTip();
      return;
    }
    const offer = this.#decision.offers?.get(space);
    const move = offer ? offer.move : this.#decision.attempt?.(space);
    const preview = this.#previews.get(move ?? "") ?? null;
    board.preview(space, preview);
    if (move && !preview) {
      hideTip();
      this.#dwell = setTimeout(() => this.#askPreview(move), this.#byTouch ? 0 : DWELL_MS);
      return;
    }
    const armed = this.#armed;
    const again = this.#byTouch ? "Tap again to confirm" : "Press again to confirm";
    const confirm = armed !== null && action(again, () => this.#commit(armed), "primary small");
    showTip(space, preview, confirm);
  }

  /** @param {string} move */
  async #askPreview(move) {
    const previews = this.#previews;
    const preview = await this.#source.preview(move).catch(asRefusal);
    // The position moved on or the link is down. Either is shown elsewhere.
    if (preview instanceof Refusal) return;
    previews.set(move, preview);
    this.#show();
  }
}

/** The game screen by keyboard and by ear: it hears the keys, leads the focus and tells the news. */

import { board } from "../../board/board.js";
import { announce } from "../../ui/announce.js";
import { byId, fill } from "../../ui/dom.js";
import { byKeyboard } from "../../ui/focus.js";
import { spoken } from "../sentences.js";
import { action } from "../widgets.js";
import { openKeys, pressKey } from "./keys.js";
import { openOverview } from "./overview.js";
import { tilePlace } from "./words.js";

/**
 * @typedef {object} Now
 * @property {State} state
 * @property {Decision} decision
 * @property {boolean} open false while the curtain is drawn
 */

const controls = byId("controls");

export class Access {
  /** @type {Now | null} */
  #now = null;
  /** @type {string | undefined} the id of the part that has the focus, if it is one for playing */
  #part;

  constructor() {
    document.addEventListener("focusin", ({ target }) => {
      this.#part = target instanceof Element ? target.closest("#board, #controls")?.id : undefined;
    });
    document.addEventListener("keydown", (event) => {
      const { target, key } = event;
      if (!this.#now || !(target instanceof Element) || target.matches("input, select, textarea"))
        return;
      // Single letters work only where one plays, so that dictation cannot set them off.
      const playing = target.closest(".heading, #board, #controls, #result");
      if (playing || (key === "?" && !target.closest("dialog"))) pressKey(this.#now, event);
    });
    fill(
      byId("menu-access"),
      action("The position in words", () => this.#now && openOverview(this.#now), "quiet"),
      action("Keys", openKeys, "quiet"),
    );
  }

  /** What is drawn next is another game, and no news about this one. */
  forget() {
    this.#now = null;
  }

  /** @param {Now} now what has just been drawn */
  update(now) {
    const before = this.#now;
    this.#now = now;
    tellNews(now, before);
    if (before && byKeyboard()) this.#lead(now, before);
  }

  /**
   * Take the focus to where the question is answered: on the board, or among the cards.
   * @param {Now} now
   * @param {Now} before
   */
  #lead({ state, decision }, before) {
    if (this.#part === "controls" && state.scene.result) return byId("result").focus();
    if (!state.table.can.play) return;
    const offers = [...(decision.offers ?? [])];
    const moved = state.table.position !== before.state.table.position;
    const adrift = document.activeElement === controls;
    if (offers.length > 0) {
      if (this.#part !== "controls" || !(moved || adrift)) return;
      const marked = offers.filter(([, { look, move }]) => move && look !== "none");
      const spaces = (marked.length > 0 ? marked : offers).map(([space]) => space);
      board.spaces.focus(spaces.find((space) => space === board.spaces.current) ?? spaces[0]);
    } else if (adrift || (moved && this.#part === "board")) {
      /** @type {HTMLElement | null} */
      const first =
        controls.querySelector(".primary:enabled") ?? controls.querySelector(":enabled");
      first?.focus();
    }
  }
}

/**
 * What the eye would notice and the log does not say.
 * @param {Now} now
 * @param {Now | null} before
 */
function tellNews({ state, decision: { tile } }, before) {
  const { scene, log } = state;
  const { layout } = board;
  if (before && log.length < before.state.log.length) {
    announce(scene.turn ? `Back to turn ${scene.turn}.` : "Back to the setup.");
  }
  if (tile && layout && `${tile.cells}` !== `${before?.decision.tile?.cells}`) {
    announce(spoken(state, tilePlace(scene, layout, tile.cells)));
  }
  if (scene.result && !before?.state.scene.result) announce(byId("result-text").textContent ?? "");
}

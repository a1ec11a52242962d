/** The game screen: draws a position, at a table or not, and turns the player's choices into moves. */

import { Board } from "../board/board.js";
import { byId, fill } from "../ui/dom.js";
import { report } from "../ui/toast.js";
import { Access } from "./access/access.js";
import { describe } from "./access/words.js";
import { Curtain } from "./curtain.js";
import { decide } from "./decisions/decide.js";
import { restingHand } from "./decisions/spaces.js";
import { guide } from "./guide.js";
import { showPrompt } from "./heading.js";
import { commentary, Log } from "./log.js";
import { addTab, suggestTab } from "./panel.js";
import { Pointer } from "./pointer.js";
import { celebrate, showResult } from "./result.js";
import { showSeats } from "./seats.js";
import { spoken } from "./sentences.js";
import { ownSeats, recentEntries, updated } from "./state.js";
import { addZoomButtons } from "./toolbar.js";
import { refill } from "./widgets.js";

/** @import { Decision, Draft } from "./decisions/decision.js" */
/** @import { Preview } from "./scene.js" */
/** @import { Shown, State } from "./state.js" */

/**
 * Who judges the player's moves. Both methods may reject with a Refusal.
 * @typedef {object} Source
 * @property {(move: string) => Promise<unknown>} play and have the screen show what comes of it
 * @property {(move: string) => Promise<Preview>} preview
 * @property {(usual: Decision, state: State) => Decision} [decide] changes what is asked and offered
 */

export class Screen {
  /** @type {State | null} */
  state = null;
  /** @type {string | null} a tab of the page's own, shown until the player picks another */
  homeTab = null;
  /** Whether the curtain hides the hand. Nothing that is worked out from it may be shown then. */
  faceDown = false;
  /** Called when `faceDown` has changed. */
  onCurtain = () => {};
  #source;
  board = new Board(/** @type {SVGSVGElement} */ (document.querySelector("#board")), byId("frame"));
  #log = new Log(this.board);
  #guide = document.createElement("div");
  #curtain = new Curtain(() => this.redraw());
  #access = new Access();
  #pointer;
  /** @type {Draft} */
  #draft = {};
  #sending = false;

  /** @param {Source} source */
  constructor(source) {
    this.#source = source;
    this.#pointer = new Pointer(this.board, source, (move) => this.#play(move));
    addTab("Guide", this.#guide);
    addZoomButtons(this.board.camera);
  }

  /**
   * @param {Shown} table
   * @param {boolean} fresh whether it is another game than the one on the screen
   */
  show(table, fresh = false) {
    const old = fresh ? null : this.state;
    const state = updated(this.state, table);
    const { scene, island } = state;
    this.state = state;
    this.#curtain.follow(state);
    if (table.position !== old?.table.position) this.#draft = {};
    if (!old) fill(this.#guide, guide(state));
    const news = old ? state.log.slice(old.log.length) : [];
    const goal = Number(table.rules.castles_to_win);
    this.board.show({ island, scene, goal, recent: recentEntries(state), news });
    this.#log.show(state, news);
    // In the first round there is little to log and much to learn.
    const justBegun = state.log[0]?.turn === 0 && scene.turn <= scene.players.length;
    suggestTab(this.homeTab ?? (justBegun ? "Guide" : "Log"));
    showResult(state);
    if (fresh) this.#access.forget();
    this.#offer(state, old !== null);
    const justWon = old && !old.scene.result && ownSeats(state).includes(scene.result?.winner ?? 0);
    if (justWon && !scene.result?.by_bot) celebrate();
    for (const id of ["board", "controls"]) byId(id).dataset.question = `${table.position}`;
    document.body.dataset.position = `${table.position}`;
    document.body.dataset.step = scene.step;
    return state;
  }

  /** Ask the source's `decide` again. */
  redraw() {
    if (this.state) this.#offer(this.state);
  }

  /**
   * Draw everything that depends on the draft or the curtain.
   * @param {State} state
   */
  #offer(state, glide = true) {
    const hidden = this.#curtain.hides(state);
    const usual = this.#decision(state, hidden);
    const decision = this.#source.decide?.(usual, state) ?? usual;
    const { offers = new Map(), tile } = decision;
    showPrompt(state, decision.ask);
    showSeats(state, !hidden);
    refill(byId("controls"), ...decision.controls);
    const { focus, result } = state.scene;
    const spotlight = result?.spaces ?? decision.spotlight;
    this.board.offer({ offers, tile, focus, spotlight }, glide);
    this.board.spaces.label(
      (space) => spoken(state, describe(state.scene, space)),
      (space) => offers.get(space)?.verb,
    );
    this.#pointer.update(state, decision);
    this.#access.update({ board: this.board, state, decision, open: !hidden });
    if (hidden === this.faceDown) return;
    this.faceDown = hidden;
    for (const dialog of document.querySelectorAll("dialog")) {
      if (hidden && dialog.matches(".shows-cards")) dialog.close();
    }
    this.onCurtain();
  }

  /**
   * @param {State} state
   * @param {boolean} hidden
   * @returns {Decision}
   */
  #decision(state, hidden) {
    const { table, scene } = state;
    const { layout } = this.board;
    if (table.viewpoint === null || !layout) return { controls: [commentary(state, this.board)] };
    const me = scene.players[table.viewpoint - 1];
    if (hidden) return this.#curtain.drawn(state, me);
    if (!table.can.play) return { controls: [restingHand(me)] };
    /** @param {Draft} changes */
    const redraft = (changes) => {
      this.#draft = { ...this.#draft, ...changes };
      this.#offer(state);
    };
    return decide({ state, layout, me, draft: this.#draft, redraft, play: (m) => this.#play(m) });
  }

  /** @param {string} move */
  async #play(move) {
    if (this.#sending) return;
    this.#sending = true;
    byId("controls").ariaBusy = "true";
    try {
      await this.#source.play(move).catch(report);
    } finally {
      this.#sending = false;
      byId("controls").ariaBusy = "false";
    }
  }
}

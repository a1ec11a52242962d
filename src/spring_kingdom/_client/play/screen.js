/** The game screen: draws a position, at a table or not, and turns the player's choices into moves. */

import { board } from "../board/board.js";
import { byId, fill, h, reducedMotion } from "../ui/dom.js";
import { oneAtATime } from "../ui/presses.js";
import { report } from "../ui/toast.js";
import { Access } from "./access/access.js";
import { describe } from "./access/words.js";
import { Curtain } from "./curtain.js";
import { decide } from "./decisions/decide.js";
import { restingHand } from "./decisions/spaces.js";
import { changedRules, guide } from "./guide.js";
import { showPrompt } from "./heading.js";
import { commentary, logElement, showLog } from "./log.js";
import { addTab, suggestTab } from "./panel.js";
import { Pointer } from "./pointer.js";
import { showSeats } from "./seats.js";
import { spoken } from "./sentences.js";
import { state, takeIn } from "./shown.js";
import { ownSeats } from "./state.js";
import { addZoomButtons } from "./toolbar.js";
import { refill, written } from "./widgets.js";

/** @import { Draft } from "./decisions/decision.js" */
/** @import { Shown } from "./state.js" */

/**
 * Who judges the player's moves. Both methods may reject with a Refusal.
 * @typedef {object} Source
 * @property {(move: string) => Promise<unknown>} play and have the screen show what comes of it
 * @property {(move: string) => Promise<Preview>} preview
 * @property {(usual: Decision) => Decision} [decide] changes what is asked and offered
 */

export class Screen {
  /** @type {string | null} a tab of the page's own, shown until the player picks another */
  homeTab = null;
  /** Whether the curtain hides the hand. Nothing that is worked out from it may be shown then. */
  faceDown = false;
  /** Called when `faceDown` has changed. */
  onCurtain = () => {};
  #source;
  #guide = document.createElement("div");
  #curtain = new Curtain(() => this.redraw());
  #access = new Access();
  #pointer;
  /** @type {Draft} */
  #draft = {};

  /** @param {Source} source */
  constructor(source) {
    this.#source = source;
    this.#pointer = new Pointer(source, this.#play);
    addTab("Log", logElement);
    addTab("Guide", this.#guide);
    addZoomButtons();
  }

  /**
   * @param {Shown} table
   * @param {boolean} fresh whether it is another game than the one on the screen
   */
  show(table, fresh = false) {
    const old = fresh ? null : state;
    takeIn(table);
    const { scene } = state;
    this.#curtain.follow();
    if (table.position !== old?.table.position) this.#draft = {};
    if (!old) fill(this.#guide, changedRules(), guide());
    const news = old ? state.log.slice(old.log.length) : [];
    board.show(news);
    showLog(news);
    // In the first round there is little to log and much to learn.
    const justBegun = state.log[0]?.turn === 0 && scene.turn <= scene.players.length;
    suggestTab(this.homeTab ?? (justBegun ? "Guide" : "Log"));
    showResult();
    if (fresh) this.#access.forget();
    this.#offer(Boolean(old));
    const justWon = old && !old.scene.result && ownSeats(state).includes(scene.result?.winner ?? 0);
    if (justWon && !scene.result?.by_bot) celebrate();
    for (const id of ["board", "controls"]) byId(id).dataset.question = `${table.position}`;
    document.body.dataset.position = `${table.position}`;
    document.body.dataset.step = scene.step;
  }

  /** Ask the source's `decide` again. */
  redraw() {
    if (state) this.#offer();
  }

  /** Draw everything that depends on the draft or the curtain. */
  #offer(glide = true) {
    const hidden = this.#curtain.hides();
    const usual = this.#decision(hidden);
    const decision = this.#source.decide?.(usual) ?? usual;
    const { offers = new Map(), tile } = decision;
    showPrompt(decision.ask);
    showSeats(!hidden);
    refill(byId("controls"), ...decision.controls);
    const { focus, result } = state.scene;
    const spotlight = result?.spaces ?? decision.spotlight;
    board.offer({ offers, tile, focus, spotlight }, glide);
    board.spaces.label(
      (space) => spoken(state, describe(state.scene, space)),
      (space) => offers.get(space)?.verb,
    );
    this.#pointer.update(decision);
    this.#access.update({ state, decision, open: !hidden });
    if (hidden === this.faceDown) return;
    this.faceDown = hidden;
    for (const dialog of document.querySelectorAll("dialog")) {
      if (hidden && dialog.matches(".shows-cards")) dialog.close();
    }
    this.onCurtain();
  }

  /**
   * @param {boolean} hidden
   * @returns {Decision}
   */
  #decision(hidden) {
    const { table, scene } = state;
    const { layout } = board;
    if (table.viewpoint === null || !layout) return { controls: [commentary()] };
    const me = scene.players[table.viewpoint - 1];
    if (hidden) return this.#curtain.drawn(me);
    if (!table.can.play) return { controls: [restingHand(me)] };
    /** @param {Draft} changes */
    const redraft = (changes) => {
      this.#draft = { ...this.#draft, ...changes };
      this.#offer();
    };
    return decide({ state, layout, me, draft: this.#draft, redraft, play: this.#play });
  }

  #play = oneAtATime(async (/** @type {string} */ move) => {
    byId("controls").ariaBusy = "true";
    await this.#source.play(move).catch(report);
    byId("controls").ariaBusy = "false";
  });
}

const PETALS = 36;

/** The result takes the place of the hand, so that the board stays in view. */
function showResult() {
  const { result } = state.scene;
  byId("result").hidden = !result;
  byId("controls").hidden = Boolean(result);
  if (!result) return;
  fill(byId("result-text"), ...written(result.text));
}

/** Blossom falls once over the island. */
function celebrate() {
  if (reducedMotion.matches) return;
  for (let index = 0; index < PETALS; index++) {
    const petal = h("span.petal");
    const across = (index * 100) / PETALS;
    const fall = [
      { translate: `${across - 10}vw -5vh`, rotate: "0turn" },
      { translate: `${across + 15 * Math.random()}vw 105vh`, rotate: `${1 + Math.random()}turn` },
    ];
    const timing = { duration: 2200 + 1400 * Math.random(), delay: 1200 * Math.random() };
    document.body.append(petal);
    petal.animate(fall, timing).onfinish = () => petal.remove();
  }
}

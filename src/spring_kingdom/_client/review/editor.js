/** What if: changing a position's units, castles, hands and mover. The server judges the result. */

import { api } from "../net/api.js";
import { action, refill } from "../play/widgets.js";
import { h } from "../ui/dom.js";
import { report } from "../ui/toast.js";
import { keepVersions, keptVersions } from "./drafts.js";
import { Explore } from "./explore.js";
import { handsForm, Palette } from "./palette.js";
import { playOn, savePicture, simulate } from "./tools.js";

/** @import { Decision, Offer } from "../play/decisions/decision.js" */
/** @import { Scene } from "../play/scene.js" */
/** @import { State } from "../play/state.js" */
/** @import { Detour, Edits, WhatIf } from "./review.js" */
/** @import { Stage } from "./stage.js" */

export class Editor {
  name = /** @type {const} */ ("edit");
  #stage;
  #palette;
  /** @type {Edits[]} the position as it was, then after each change */
  #versions = [];
  /** @type {Edits[]} those that the screen shows, while a change may be on its way */
  #drawn = [];
  /** What tells the position as it was from any other. */
  #key = "";

  /**
   * @param {Stage} stage
   * @param {Detour} detour
   */
  constructor(stage, detour) {
    this.#stage = stage;
    this.detour = detour;
    this.#palette = new Palette(stage, () => stage.screen.redraw());
    this.#begin();
  }

  /** With the changes that were made the last time that this position was open. */
  async #begin() {
    const answer = await this.#stage.ask(this, () => api.review.whatIf(this.detour.from));
    if (!answer) return;
    const { rules, scene } = answer.sight;
    const spaces = Object.keys(/** @type {Scene} */ (scene).island?.spaces ?? {});
    this.#key = JSON.stringify([rules, spaces.join(""), answer.edits]);
    this.#versions = [answer.edits, ...keptVersions(this.#key)];
    return this.#versions.length > 1 ? this.#open(this.#versions) : this.#show(answer);
  }

  /**
   * @param {Decision} _
   * @param {State} state
   * @returns {Decision}
   */
  decide(_, { island }) {
    /** @type {Map<string, Offer>} */
    const offers = new Map();
    const edits = this.#versions.at(-1);
    for (const space of edits ? Object.keys(island.spaces) : []) {
      const pick = () => this.#change((latest) => this.#palette.apply(latest, space));
      offers.set(space, {
        look: "none",
        verb: edits ? this.#palette.verb(edits, space) : "",
        pick,
      });
    }
    return {
      ask: "What if? Pick a piece, then a space",
      controls: this.#palette.controls(),
      offers,
    };
  }

  /** @param {(edits: Edits) => void} change made on a copy */
  #change(change) {
    const edits = structuredClone(this.#versions.at(-1));
    if (!edits) return;
    change(edits);
    if (JSON.stringify(edits) === JSON.stringify(this.#versions.at(-1))) return;
    this.#open([...this.#versions, edits]);
  }

  #undo() {
    if (this.#versions.length > 1) this.#open(this.#versions.slice(0, -1));
  }

  /** @param {Edits[]} versions */
  async #open(versions) {
    this.#keep(versions);
    const request = () => api.review.whatIf(this.detour.from, versions.at(-1));
    // A change that was never shown is taken back, or pressing its space again would undo it.
    const failed = () => this.#drawn.length > 0 && this.#keep(this.#drawn);
    const answer = await this.#stage.ask(this, request, failed);
    if (answer) await this.#show(answer);
  }

  /** @param {Edits[]} versions */
  #keep(versions) {
    this.#versions = versions;
    keepVersions(this.#key, versions.slice(1));
  }

  /** @param {WhatIf} answer */
  async #show(answer) {
    const [stage, versions] = [this.#stage, this.#versions];
    const { edits, record, problem, cautions } = answer;
    this.#drawn = versions;
    stage.show(answer.sight, edits.hands);
    stage.keepDetour();
    refill(stage.side, ...handsForm(stage, edits, (change) => this.#change(change)));

    const line = { start: record ?? "" };
    /** @param {boolean} advised */
    const explore = (advised) => () =>
      new Explore(stage, { name: "explore", from: line, back: this.detour }, advised);
    const back = action("Back", () => stage.visit(this.detour.back), "small");
    const play = action("Play from here…", () => playOn(stage, line), "small primary");
    const best = action("Best move", explore(true), "small");
    const undo = action("Undo", () => this.#undo(), "small");
    play.disabled = best.disabled = !record;
    undo.disabled = this.#versions.length < 2;
    const isChanged = JSON.stringify(versions[0]) !== JSON.stringify(versions.at(-1));
    const changed = isChanged ? "With your changes, " : "";
    stage.comment(
      problem
        ? h("p", { class: "fault" }, h("strong", {}, "Impossible. "), ...stage.say(problem))
        : h(
            "p",
            {},
            ...stage.say([`${changed}{${edits.mover}} is to move.`, ...cautions].join(" ")),
          ),
      h("div", { class: "row" }, play, best, undo, back),
    );
    stage.announce(problem);
    const clear = () => this.#change((latest) => Object.assign(latest, { units: {} }));
    stage.offer(
      record !== null && ["Try moves", explore(false)],
      record !== null && stage.isHost && ["Simulate from here…", () => simulate(record)],
      record !== null && ["Save as SVG", () => savePicture(line)],
      ["Remove all units", clear],
      ["Start over", () => this.#change((latest) => Object.assign(latest, versions[0]))],
    );
    stage.showChances(null);
    if (!record) return;
    const weighed = await api.review.chances(line).catch(report);
    if (stage.mode === this && versions === this.#drawn) stage.showChances(weighed?.chances);
  }
}

/** What if: changing a position's units, castles, hands and mover. The server judges the result. */

import { api } from "../net/http.js";
import { action, refill } from "../play/widgets.js";
import { h } from "../ui/dom.js";
import { report } from "../ui/toast.js";
import { Explore } from "./explore.js";
import { handsForm, Palette } from "./palette.js";
import { playOn, savePicture, simulate } from "./tools.js";

/** @import { Decision, Offer } from "../play/decisions/decision.js" */
/** @import { State } from "../play/state.js" */
/** @import { Line } from "../play/study.js" */
/** @import { Edits } from "./review.js" */
/** @import { Stage } from "./stage.js" */

export class Editor {
  name = /** @type {const} */ ("edit");
  #stage;
  #from;
  #back;
  #palette;
  /** @type {Edits[]} the position as it was, then after each change */
  #versions = [];

  /**
   * @param {Stage} stage
   * @param {Line} from
   * @param {() => unknown} back
   */
  constructor(stage, from, back) {
    this.#stage = stage;
    this.#from = from;
    this.#back = back;
    this.#palette = new Palette(stage, () => stage.screen.redraw());
    this.#open();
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
    this.#versions.push(edits);
    this.#open();
  }

  /** @param {number} kept how many versions */
  #revert(kept) {
    this.#versions.length = Math.max(kept, 1);
    this.#open();
  }

  async #open() {
    const stage = this.#stage;
    stage.enter(this);
    const body = { ...this.#from, edits: this.#versions.at(-1) };
    const answer = await stage.latest("/api/review/what-if", body);
    if (!answer) return;
    /** @type {{ edits: Edits, record: string | null, problem: string | null, cautions: string[] }} */
    const { edits, record, problem, cautions } = answer;
    if (this.#versions.length === 0) this.#versions.push(edits);
    const version = this.#versions.at(-1);
    stage.show(answer.sight, edits.hands);
    refill(stage.side, ...handsForm(stage, edits, (change) => this.#change(change)));

    const line = { start: record ?? "" };
    /** @param {boolean} advised */
    const explore = (advised) => () => new Explore(stage, line, () => this.#open(), advised);
    const play = action("Play from here…", () => playOn(stage, line.start), "small primary");
    const best = action("Best move", explore(true), "small");
    const undo = action("Undo", () => this.#revert(this.#versions.length - 1), "small");
    play.disabled = best.disabled = !record;
    undo.disabled = this.#versions.length < 2;
    stage.comment(
      problem
        ? h("p", { class: "fault" }, h("strong", {}, "Impossible. "), ...stage.say(problem))
        : h("p", {}, ...stage.say([`{${edits.mover}} is to move.`, ...cautions].join(" "))),
      h("div", { class: "row" }, play, best, undo, action("Back", this.#back, "small")),
    );
    stage.announce(problem);
    const clear = () => this.#change((latest) => Object.assign(latest, { units: {} }));
    stage.offer(
      record !== null && ["Try moves", explore(false)],
      record !== null && stage.isHost && ["Simulate from here…", () => simulate(record)],
      record !== null && ["Save as SVG", () => savePicture(line)],
      ["Remove all units", clear],
      ["Start over", () => this.#revert(1)],
    );
    stage.showChances(null);
    if (!record) return;
    const weighed = await api("POST", "/api/review/chances", line).catch(report);
    if (stage.mode === this && version === this.#versions.at(-1))
      stage.showChances(weighed?.chances);
  }
}

/** What if: changing a position's units, castles, cards and mover. The server judges the result. */

import { api } from "../net/api.js";
import { state } from "../play/shown.js";
import { action, refill, written } from "../play/widgets.js";
import { h } from "../ui/dom.js";
import { recall, remember } from "../ui/memory.js";
import { report } from "../ui/toast.js";
import { Explore } from "./explore.js";
import { page } from "./page.js";
import { handsForm, Palette } from "./palette.js";
import { keepIsland, playOn, savePicture, simulate } from "./tools.js";

/** @import { Offer } from "../play/decisions/decision.js" */
/** @import { WhatIf } from "./review.js" */
/** @import { Detour } from "./page.js" */

// This browser keeps the changes to the latest positions.
const KEY = "what-if";
const POSITIONS = 20;
const VERSIONS = 30; // of one position, for Undo

/** @returns {[position: string, versions: Edits[]][]} the latest last */
const drafts = () => JSON.parse(recall(KEY) || "[]");

/**
 * A position that was kept earlier lacks the options and piles that have been added since.
 * @param {string} kept
 * @param {string} position
 */
function isSamePosition(kept, position) {
  const now = JSON.parse(position);
  return JSON.parse(kept).every((/** @type {object | string} */ part, /** @type {number} */ n) =>
    typeof part === "string"
      ? part === now[n]
      : Object.entries(part).every(([k, v]) => JSON.stringify(v) === JSON.stringify(now[n][k])),
  );
}

/**
 * @param {string} position
 * @param {Edits[]} versions
 */
function keepVersions(position, versions) {
  const kept = drafts().filter(([other]) => !isSamePosition(other, position));
  if (versions.length > 0) kept.push([position, versions.slice(-VERSIONS)]);
  remember(KEY, JSON.stringify(kept.slice(-POSITIONS)));
}

export class Editor {
  name = /** @type {const} */ ("edit");
  #palette = new Palette();
  /** @type {Edits[]} the position as it was, then after each change */
  #versions = [];
  /** @type {Edits[]} those that the screen shows, while a change may be on its way */
  #drawn = [];
  /** What tells the position as it was from any other. */
  #key = "";

  /** @param {Detour} detour */
  constructor(detour) {
    this.detour = detour;
    this.#begin();
  }

  /** With the changes that were made the last time that this position was open. */
  async #begin() {
    const answer = await page.ask(this, () => api.review.whatIf(this.detour.from));
    if (!answer) return;
    const { rules, scene } = answer.sight;
    const spaces = Object.keys(scene.island?.spaces ?? {});
    this.#key = JSON.stringify([rules, spaces.join(""), answer.edits]);
    const [, kept = []] = drafts().findLast(([key]) => isSamePosition(key, this.#key)) ?? [];
    this.#versions = [answer.edits, ...kept.map((edits) => ({ ...answer.edits, ...edits }))];
    return this.#versions.length > 1 ? this.#open(this.#versions) : this.#show(answer);
  }

  /** @returns {Decision} */
  decide() {
    /** @type {Map<string, Offer>} */
    const offers = new Map();
    const edits = this.#versions.at(-1);
    if (edits)
      for (const space of Object.keys(state.island.spaces)) {
        const pick = () => this.#change((latest) => this.#palette.apply(latest, space));
        offers.set(space, { look: "none", verb: this.#palette.verb(edits, space), pick });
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
    const answer = await page.ask(this, request, failed);
    if (answer) await this.#show(answer);
  }

  /** @param {Edits[]} versions */
  #keep(versions) {
    this.#versions = versions;
    keepVersions(this.#key, versions.slice(1));
  }

  /** @param {WhatIf} answer */
  async #show(answer) {
    const versions = this.#versions;
    const { edits, record, problem, cautions } = answer;
    this.#drawn = versions;
    page.show(answer.sight, edits.hands);
    page.keepDetour();
    refill(page.side, ...handsForm(edits, (change) => this.#change(change)));

    const line = { start: record ?? "" };
    /** @param {boolean} advised */
    const explore = (advised) => () =>
      new Explore({ name: "explore", from: line, back: this.detour }, advised);
    const back = action("Back", () => page.visit(this.detour.back), "small");
    const play = action("Play from here…", () => playOn(line), "small primary");
    const best = action("Best move", explore(true), "small");
    const undo = action("Undo", () => this.#undo(), "small");
    play.disabled = best.disabled = !record;
    undo.disabled = this.#versions.length < 2;
    const isChanged = JSON.stringify(versions[0]) !== JSON.stringify(versions.at(-1));
    const changed = isChanged ? "With your changes, " : "";
    refill(
      page.card,
      problem
        ? h("p.fault", h("strong", "Impossible. "), ...written(problem))
        : h("p", ...written([`${changed}{${edits.mover}} is to move.`, ...cautions].join(" "))),
      h("div.buttons.wrap", play, best, undo, back),
    );
    page.announce(problem);
    const clear = () => this.#change((latest) => Object.assign(latest, { units: {} }));
    page.offer(
      record !== null && ["Try moves", explore(false)],
      record !== null && page.isHost && ["Simulate from here…", () => simulate(record)],
      record !== null && ["Keep this island…", () => keepIsland(line)],
      record !== null && ["Save as SVG", () => savePicture(line)],
      ["Remove all units", clear],
      ["Start over", () => this.#change((latest) => Object.assign(latest, versions[0]))],
    );
    page.showChances(null);
    if (!record) return;
    const weighed = await api.review.chances(line).catch(report);
    if (page.mode === this && versions === this.#drawn) page.showChances(weighed?.chances);
  }
}

/** The server's analysis of a game, gathered as it streams in. */

import { api } from "../net/api.js";
import { asRefusal, Refusal } from "../net/refusal.js";

/** @import { Grade } from "./review.js" */

/** @type {Record<Grade, { sign: string, name: string }>} */
export const GRADES = {
  inaccuracy: { sign: "?!", name: "an inaccuracy" },
  mistake: { sign: "?", name: "a mistake" },
  blunder: { sign: "??", name: "a blunder" },
};

/** @param {number} chance */
export const percent = (chance) => `${Math.round(100 * chance)}%`;

export class Analysis {
  /** @type {(number[] | undefined)[]} by step, then by seat from 0 */
  chances = [];
  /** @type {Map<number, Verdict | null>} by step, for those judged so far */
  verdicts = new Map();
  done = false;
  /** @type {string | null} */
  problem = null;
  onChange = () => {};
  #record;

  /** @param {string} record */
  constructor(record) {
    this.#record = record;
  }

  /** The turning points, in the order of play. */
  get points() {
    return [...this.verdicts]
      .flatMap(([step, verdict]) => (verdict ? [{ step, verdict }] : []))
      .sort((a, b) => a.step - b.step);
  }

  async run() {
    this.problem = null;
    this.onChange();
    try {
      for await (const message of api.review.analysis(this.#record)) {
        if (message.type === "error") throw new Refusal(message.code, message.message);
        if (message.type === "chances") Object.assign(this.chances, message.by_step);
        if (message.type === "verdict") this.verdicts.set(message.step, message.verdict);
        this.done = message.type === "done";
        this.onChange();
      }
      if (!this.done) throw Refusal.offline();
    } catch (error) {
      this.problem = asRefusal(error).message;
      this.onChange();
    }
  }
}

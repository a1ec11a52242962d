/** The server's analysis of a game, gathered as it streams in. */

import { Refusal } from "../net/http.js";

/** @import { Grade, Verdict } from "./review.js" */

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
      for await (const message of events("/api/review/analysis", { start: this.#record })) {
        if (message.type === "error") throw new Refusal(message.code, message.message);
        if (message.type === "chances") Object.assign(this.chances, message.by_step);
        if (message.type === "verdict") this.verdicts.set(message.step, message.verdict);
        this.done = message.type === "done";
        this.onChange();
      }
      if (!this.done) throw Refusal.offline();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.problem = error.message;
      this.onChange();
    }
  }
}

/**
 * The events of an answer. EventSource cannot send a body.
 * @param {string} path
 * @param {object} body
 */
async function* events(path, body) {
  const offline = () => Promise.reject(Refusal.offline());
  const headers = { "Content-Type": "application/json" };
  const request = { method: "POST", headers, body: JSON.stringify(body) };
  const response = await fetch(path, request).catch(offline);
  if (!response.ok || !response.body) {
    yield { ...(await response.json().catch(offline)), type: "error" };
    return;
  }
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (;;) {
    const { value, done } = await reader.read().catch(offline);
    if (done) return;
    const whole = (rest + value).split("\n\n");
    rest = whole.pop() ?? "";
    for (const event of whole) yield JSON.parse(event.slice("data: ".length));
  }
}

/** The page's connection to one table. */

import { Refusal } from "./refusal.js";

/** @import { ChatLine } from "./protocol.js" */

/**
 * A link that is "lost" is tried again, and is "stranded" once that has taken long. Only when it is
 * "gone" has the connection given up.
 * @typedef {"connecting" | "open" | "lost" | "stranded" | "gone"} Link
 */

/**
 * What a connection tells its listeners.
 * @typedef {object} Events
 * @property {TableMessage} table
 * @property {Status} status
 * @property {{ lines: ChatLine[] }} chat
 * @property {{ code: string, message: string }} error a refusal that no request caused
 * @property {Link} link
 */

/**
 * What may be asked at a table, with the fields of each request.
 * @typedef {object} Requests
 * @property {{ position?: number, move: string }} play
 * @property {{ position?: number, move: string }} preview
 * @property {{ position?: number }} take_back
 * @property {{ position?: number }} draw
 * @property {{ seat: number | null }} resign
 * @property {{ proposal: number, agree: boolean }} vote
 * @property {{ seat: number, name: string }} sit
 * @property {{ seat: number, name: string }} rename
 * @property {{ seat: number, level: string | null }} arrange
 * @property {{ seat: number, level: string | null }} stand_in
 * @property {{ seat: number }} claim
 * @property {{ seat: number, code: string, agree: boolean }} answer_claim
 * @property {{ on: boolean }} set_help
 * @property {{ text: string, name: string }} chat
 * @property {object} transfer answered with the `url` that moves your seats to another device
 * @property {object} rematch answered with the id of the next `table`
 * @property {object} here
 */

/** @typedef {{ receive(message: any): void, lose(forGood: boolean): void }} Listener */

/**
 * @typedef {object} Pending a request that has no answer yet
 * @property {{ id: number, type: string, move?: string }} message
 * @property {(reply: any) => void} resolve
 * @property {(refusal: Refusal) => void} reject
 * @property {number} played how long the history was
 * @property {string[]} legal the moves that were on offer
 * @property {boolean} sent
 * @property {boolean} [delayed] by a lost connection
 * @property {boolean} [resent] so its first copy may have arrived, and only the reply been lost
 */

/** These carry the position's number, so the server acts on them once however often they come. */
const SAFE_TO_RESEND = new Set(["play", "take_back", "draw"]);
const STRANDED_MS = 20000;
const OVERTAKEN = "The game moved on while you were offline, so your last choice was not played.";

export class Connection {
  /** @type {TableMessage | null} the latest that the server sent */
  table = null;
  /** @type {Link} */
  link = "connecting";
  /** @type {string[]} */
  history = [];

  #socket;
  #events = new EventTarget();
  /** @type {Map<number, Pending>} */
  #unanswered = new Map();
  #lastId = 0;
  #patience = 0;

  /**
   * @param {string} id the table's, unless it is still to be made
   * @param {(listener: Listener) => { send(message: object): void }} open what carries the messages
   */
  constructor(id, open) {
    this.id = id;
    this.#socket = open({
      receive: (message) => this.#receive(message),
      lose: (forGood) => this.#lose(forGood),
    });
  }

  /**
   * Listeners get every message of their type, whole and in order.
   * @template {keyof Events} Type
   * @param {Type} type
   * @param {(detail: Events[Type]) => void} listener
   * @returns {() => void} stops listening
   */
  on(type, listener) {
    /** @param {Event} event */
    const deliver = (event) => listener(/** @type {CustomEvent} */ (event).detail);
    this.#events.addEventListener(type, deliver);
    return () => this.#events.removeEventListener(type, deliver);
  }

  /** @param {string} move */
  play(move) {
    return this.request("play", { position: this.table?.position, move });
  }

  /**
   * @param {string} move
   * @returns {Promise<Preview>}
   */
  async preview(move) {
    return (await this.request("preview", { position: this.table?.position, move })).preview;
  }

  /**
   * Resolves to the reply, after any change to the table has been announced; or rejects with a
   * Refusal. A move outlives a lost connection, and is sent again when that is back.
   * @template {keyof Requests} Type
   * @param {Type} type
   * @param {Requests[Type]} [fields]
   * @returns {Promise<any>}
   */
  request(type, fields) {
    const worthWaiting = this.#isLost() && SAFE_TO_RESEND.has(type);
    if (this.link !== "open" && !worthWaiting) return Promise.reject(Refusal.offline());
    const message = { ...fields, id: ++this.#lastId, type };
    return new Promise((resolve, reject) => {
      const sent = this.link === "open";
      const [played, legal] = [this.history.length, this.table?.legal_moves ?? []];
      this.#unanswered.set(message.id, { message, resolve, reject, played, legal, sent });
      if (sent) this.#socket.send(message);
    });
  }

  /** @param {any} message */
  #receive(message) {
    if (message.type === "table") {
      this.table = message;
      this.id = message.id;
      this.history.splice(message.history.start, Infinity, ...message.history.moves);
      if (this.link !== "open") this.#resume();
      this.#emit("table", message);
    } else if (typeof message.id === "number") {
      this.#settle(message);
    } else {
      this.#emit(message.type, message);
    }
  }

  /** @param {any} answer */
  #settle(answer) {
    const request = this.#unanswered.get(answer.id);
    if (!request) return;
    this.#unanswered.delete(answer.id);
    if (answer.type === "reply" || (request.resent && this.#shows(request))) {
      request.resolve(answer);
    } else {
      const overtaken = answer.code === "stale" && request.delayed;
      request.reject(new Refusal(answer.code, overtaken ? OVERTAKEN : answer.message));
    }
  }

  /**
   * Whether the table is as the request would have left it.
   * @param {Pending} request
   */
  #shows({ message: { type, move }, played, legal }) {
    const { proposal, seats = [], outcome } = this.table ?? {};
    if (proposal?.kind === type && seats[proposal.by - 1].yours) return true;
    if (type === "take_back") return this.history.length < played;
    if (type === "draw") return outcome?.reason === "agreed";
    // At one screen, a draw's cards are masked once the next player's are shown, so no legal move matches.
    const made = this.history[played];
    return made === move || (made !== undefined && !legal.includes(made));
  }

  #resume() {
    for (const request of this.#unanswered.values()) {
      request.resent = request.sent;
      request.sent = true;
      request.delayed = true;
      this.#socket.send(request.message);
    }
    this.#setLink("open");
  }

  /** @param {boolean} forGood */
  #lose(forGood) {
    for (const [id, request] of this.#unanswered) {
      if (!forGood && SAFE_TO_RESEND.has(request.message.type)) continue;
      this.#unanswered.delete(id);
      request.reject(Refusal.offline());
    }
    if (forGood) this.#setLink("gone");
    else if (!this.#isLost()) this.#setLink("lost");
  }

  #isLost() {
    return this.link === "lost" || this.link === "stranded";
  }

  /** @param {Link} link */
  #setLink(link) {
    if (link === this.link) return;
    this.link = link;
    clearTimeout(this.#patience);
    if (link === "lost") this.#patience = setTimeout(() => this.#setLink("stranded"), STRANDED_MS);
    this.#emit("link", link);
  }

  /**
   * @param {string} type
   * @param {unknown} detail
   */
  #emit(type, detail) {
    this.#events.dispatchEvent(new CustomEvent(type, { detail }));
  }
}

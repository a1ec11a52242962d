/** The page's connection to one table. */

import { Refusal } from "./http.js";
import { Socket } from "./socket.js";

/** @import { Events, Link, Table } from "./protocol.js" */

/**
 * @typedef {object} Request
 * @property {{ id: number, type: string }} message
 * @property {(reply: any) => void} resolve
 * @property {(refusal: Refusal) => void} reject
 * @property {boolean} resent
 */

/** These carry the position's number, so the server acts on them once however often they come. */
const SAFE_TO_RESEND = new Set(["play", "take_back", "draw"]);
const STRANDED_MS = 20000;

export class Connection {
  /** @type {Table | null} the latest that the server sent */
  table = null;
  /** @type {Link} */
  link = "connecting";

  #socket;
  #events = new EventTarget();
  /** @type {Map<number, Request>} */
  #unanswered = new Map();
  #lastId = 0;
  #patience = 0;

  /** @param {string} id the table's */
  constructor(id) {
    this.id = id;
    this.#socket = new Socket(
      `/api/tables/${encodeURIComponent(id)}/socket`,
      (message) => this.#receive(message),
      (forGood) => this.#lose(forGood),
    );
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

  /** @param {string} move */
  async preview(move) {
    return (await this.request("preview", { position: this.table?.position, move })).preview;
  }

  takeBack() {
    return this.request("take_back", { position: this.table?.position });
  }

  offerDraw() {
    return this.request("draw", { position: this.table?.position });
  }

  resign() {
    return this.request("resign");
  }

  /** @returns {Promise<string>} the id of the next table */
  async rematch() {
    return (await this.request("rematch")).table;
  }

  /**
   * Resolves to the reply, after any change to the table has been announced; or rejects with a
   * Refusal. A move outlives a lost connection, and is sent again when that is back.
   * @param {string} type
   * @param {object} [fields]
   * @returns {Promise<any>}
   */
  request(type, fields = {}) {
    const worthWaiting = this.#isLost() && SAFE_TO_RESEND.has(type);
    if (this.link !== "open" && !worthWaiting) return Promise.reject(Refusal.offline());
    const message = { ...fields, id: ++this.#lastId, type };
    return new Promise((resolve, reject) => {
      this.#unanswered.set(message.id, { message, resolve, reject, resent: false });
      if (this.link === "open") this.#socket.send(message);
    });
  }

  /** @param {any} message */
  #receive(message) {
    if (message.type === "table") {
      this.table = message;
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
    // A resend is stale when the first copy arrived after all, and only its reply was lost.
    if (answer.type === "reply" || (request.resent && answer.code === "stale")) {
      request.resolve(answer);
    } else {
      request.reject(new Refusal(answer.code, answer.message));
    }
  }

  #resume() {
    for (const request of this.#unanswered.values()) {
      request.resent = true;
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

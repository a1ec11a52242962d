/** A WebSocket of JSON messages that keeps itself connected. */

import { address } from "./address.js";

/** @import { Listener } from "./table.js" */

const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 4000;
const HEARTBEAT_MS = 20000;
const PATIENCE_MS = 6000;
const NO_SUCH_TABLE = 4404;

export class Socket {
  #url;
  #listener;
  /** @type {WebSocket | null} */
  #socket = null;
  #retryMs = FIRST_RETRY_MS;
  #retry = 0;
  #watchdog = 0;
  #gone = false;
  #probing = false;

  /**
   * @param {string} route
   * @param {Listener} listener
   */
  constructor(route, listener) {
    this.#url = location.origin.replace("http", "ws") + address(`api/${route}`);
    this.#listener = listener;
    this.#open();
    // After a screen lock or a change of network, a dead socket still says that it is open.
    const check = () => document.hidden || this.#check();
    document.addEventListener("visibilitychange", check);
    addEventListener("online", check);
    addEventListener("pageshow", (event) => event.persisted && check());
    setInterval(() => this.#check(), HEARTBEAT_MS);
  }

  /** @param {object} message one that the server will answer */
  send(message) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    this.#socket.send(JSON.stringify(message));
    this.#expectAnswer(PATIENCE_MS);
  }

  #check() {
    if (this.#socket) this.send({ id: 0, type: "ping" });
    else if (!this.#gone) this.#reopen();
  }

  /** Firefox holds a socket back for up to a minute after others have failed, so none may fail. */
  async #reopen() {
    clearTimeout(this.#retry);
    if (this.#probing) return;
    this.#probing = true;
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const answer = await fetch(address("api/me"), { signal, cache: "no-store" }).catch(() => null);
    this.#probing = false;
    if (answer?.ok) this.#open();
    else this.#drop(false);
  }

  #open() {
    this.#socket = new WebSocket(this.#url);
    this.#socket.onclose = (event) => this.#drop(event.code === NO_SUCH_TABLE);
    this.#socket.onmessage = (event) => {
      const message = JSON.parse(event.data);
      this.#stopWatching();
      // Only a table shows that the server has let us in, and is not about to close again.
      if (message.type === "table") this.#retryMs = FIRST_RETRY_MS;
      this.#listener.receive(message);
    };
    this.#expectAnswer(2 * PATIENCE_MS);
  }

  /** @param {number} ms */
  #expectAnswer(ms) {
    this.#watchdog ||= setTimeout(() => this.#drop(false), ms);
  }

  #stopWatching() {
    clearTimeout(this.#watchdog);
    this.#watchdog = 0;
  }

  /** @param {boolean} forGood */
  #drop(forGood) {
    this.#stopWatching();
    if (this.#socket) {
      this.#socket.onclose = null;
      this.#socket.onmessage = null;
      this.#socket.close();
      this.#socket = null;
    }
    this.#gone = forGood;
    if (!forGood) {
      // The jitter keeps everyone from coming back at once after a restart.
      this.#retry = setTimeout(() => this.#reopen(), this.#retryMs * (0.5 + Math.random() / 2));
      this.#retryMs = Math.min(2 * this.#retryMs, LONGEST_RETRY_MS);
    }
    this.#listener.lose(forGood);
  }
}

/** Calling functions across a worker's boundary, in either direction. */

export class Calls {
  #port;
  #made = 0;
  /** @type {Map<number, { resolve(result: any): void, reject(error: Error): void }>} */
  #waiting = new Map();

  /**
   * @param {Worker} port
   * @param {Record<string, (...given: any[]) => unknown>} offered what the other side may call
   */
  constructor(port, offered) {
    this.#port = port;
    port.addEventListener("message", async ({ data: { id, name, given, result, failure } }) => {
      if (name) {
        try {
          port.postMessage({ id, result: await offered[name](...given) });
        } catch (error) {
          port.postMessage({ id, failure: `${error}` });
        }
        return;
      }
      if (failure) this.#waiting.get(id)?.reject(new Error(failure));
      else this.#waiting.get(id)?.resolve(result);
      this.#waiting.delete(id);
    });
  }

  /**
   * @param {string} name
   * @param {unknown[]} given
   * @returns {Promise<any>}
   */
  make(name, ...given) {
    const id = ++this.#made;
    this.#port.postMessage({ id, name, given });
    return new Promise((resolve, reject) => this.#waiting.set(id, { resolve, reject }));
  }
}

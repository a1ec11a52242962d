/** The worker in which Python runs. `net/python.js` is the page's end of its messages. */

import { Calls } from "./calls.js";

/** @type {any} the `Site` of `_site/worker`, once it has started */
let site;

const calls = new Calls(/** @type {any} */ (self), {
  /**
   * @param {Record<string, Blob>} files
   * @param {string} address the site's
   */
  async start(files, address) {
    const { startPython } = await import(`${new URL("../../engine/python.js", import.meta.url)}`);
    const pyodide = await startPython(files);
    const page = {
      load: (/** @type {string} */ id) => calls.make("load", id),
      save: (/** @type {string[]} */ ...given) => calls.make("save", ...given),
      tell: (/** @type {string} */ message) => void calls.make("tell", message),
    };
    // Only a browser with JavaScript Promise Integration can pause in the middle of a function.
    site = pyodide.runPython(`
      import gc
      gc.disable()  # importing makes no garbage, and would be searched for it again and again
      from asyncio import sleep
      from pyodide.ffi import can_run_sync, run_sync
      from spring_kingdom._site.worker import Site
      gc.freeze()
      gc.enable()
      lambda page, address: Site(page, address, lambda: can_run_sync() and run_sync(sleep(0)))
    `)(page, address);
  },
  /**
   * @param {number} number by which the page knows the answer's parts
   * @param {string} method
   * @param {string} route
   * @param {ArrayBuffer} body
   */
  async answer(number, method, route, body) {
    const parts = site.answer(method, route, new Uint8Array(body));
    for await (const part of parts) calls.make("part", number, part);
    parts.destroy();
  },
  watch: (/** @type {string} */ id) => site.watch(id),
  request: (/** @type {string} */ data) => site.request(data),
  reopen: (/** @type {string} */ id) => site.reopen(id),
});

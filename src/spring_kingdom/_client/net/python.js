/** The static site's stand-in for a server: Python in a worker, started when it is first needed. */

import { Calls } from "../site/calls.js";
import { engineFiles, showStarting } from "../site/download.js";
import { loadGame, onOtherTab, saveGame, summaries } from "../site/games.js";
import { FILES, ROOT } from "./address.js";
import { asRefusal, Refusal } from "./refusal.js";

/** @import { Listener } from "./table.js" */

/** @type {Promise<Calls> | undefined} */
let starting;
/** @type {Listener | undefined} a page is at one table at most */
let listener;
/** @type {Map<number, (part: string) => void>} */
const readers = new Map();
let asked = 0;

function python() {
  starting ??= start().catch((error) => {
    console.warn(error);
    starting = undefined;
    throw new Refusal(
      "unavailable",
      "The game could not start. This browser may be too old, or short of memory. Try a reload.",
    );
  });
  return starting;
}

async function start() {
  const worker = new Worker(`${FILES}static/site/worker.js`, { type: "module" });
  const failed = new Promise((_, reject) => worker.addEventListener("error", reject));
  const calls = new Calls(worker, {
    load: loadGame,
    save: saveGame,
    part: (number, part) => readers.get(number)?.(part),
    tell(text) {
      const message = JSON.parse(text);
      if (message.type === "gone") listener?.lose(true);
      else listener?.receive(message);
    },
  });
  const address = location.origin + ROOT.slice(0, -1);
  const files = await Promise.race([failed, engineFiles()]);
  await showStarting(Promise.race([failed, calls.make("start", files, address)]));
  onOtherTab((id) => calls.make("reopen", id));
  return calls;
}

/** What the home page asks is answered without Python. */
const AT_ONCE = /** @type {Record<string, () => Response | Promise<Response>>} */ ({
  "GET me": () => Response.json({ host: false }),
  "GET status": () => Response.json({ stage: null, games_ready: true, bots_ready: true }),
  "GET tables": () => Response.json({ tables: summaries() }),
  "GET options": () => fetch(`${FILES}prepared/options.json`),
  "GET exercises": () => fetch(`${FILES}prepared/exercises.json`),
});

/**
 * The response that a server would give.
 * @param {string} method
 * @param {string} route below `api/`
 * @param {Blob | string} [body]
 * @returns {Promise<Response>}
 */
export async function askPython(method, route, body = "") {
  const ready = AT_ONCE[`${method} ${route}`];
  if (ready) return ready();
  const [calls, bytes] = await Promise.all([python(), new Blob([body]).arrayBuffer()]);
  const number = ++asked;
  const { readable, writable } = new TextEncoderStream();
  const writer = writable.getWriter();
  return new Promise((resolve, reject) => {
    readers.set(number, (head) => {
      const { status, name } = JSON.parse(head);
      const headers = name ? { "content-disposition": `filename="${name}"` } : undefined;
      resolve(new Response(status === 204 ? null : readable, { status, headers }));
      readers.set(number, (part) => void writer.write(part));
    });
    calls
      .make("answer", number, method, route, bytes)
      .catch(reject)
      .finally(() => readers.delete(number) && writer.close());
  });
}

/**
 * In place of a table's socket.
 * @param {Promise<string>} table its id
 * @param {Listener} page
 */
export function tableInPython(table, page) {
  listener = page;
  Promise.all([python(), table])
    .then(([calls, id]) => calls.make("watch", id))
    .catch((error) => {
      const message = error instanceof Refusal ? error.message : "This game could not be shown.";
      page.receive({ type: "error", message });
      page.lose(true);
      asRefusal(error);
    });
  return {
    /** @param {object} message */
    send: async (message) => (await python()).make("request", JSON.stringify(message)),
  };
}

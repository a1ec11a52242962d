/** Learning while a table waits for its players. The learner stays at the table all the while. */

import { address } from "../net/address.js";
import { api } from "../net/api.js";
import { callAttention } from "../online/attention.js";
import { byId, fill, h } from "../ui/dom.js";

/** @typedef {{ address: string, edition: string | null }} Waiting */

// Long enough to read why the lesson goes away, and to hear the chime.
const WARNING_MS = 1200;

/** @returns {Waiting | null} null unless the address names a table */
export function waitForTable() {
  const id = new URLSearchParams(location.search).get("table");
  if (!id) return null;
  /** @type {Waiting} */
  const waiting = { address: address(`table/${encodeURIComponent(id)}`), edition: null };
  const words = h("span", "Finding your table…");
  const back = h("a", { href: waiting.address }, "Back to the table");
  const bar = h("p.table-waits", { role: "status" }, words, " ", back);
  byId("slot-notices").append(bar);

  const connection = api.connect(id);
  callAttention(connection);
  connection.on("table", ({ status, seats, rules }) => {
    if (status !== "waiting") {
      fill(words, "Your game is starting!");
      // Not `assign`: Back would return here, and be sent forward again.
      setTimeout(() => location.replace(waiting.address), WARNING_MS);
      return;
    }
    waiting.edition = rules.edition;
    const seated = seats.some(({ yours }) => yours);
    fill(words, seated ? "You go back when the game starts." : "You have not taken a seat yet.");
  });
  connection.on("link", (link) => {
    if (link === "lost") fill(words, "Reconnecting to your table…");
    if (link === "stranded")
      fill(words, "Your table does not answer. Ask your host for the new invitation.");
    if (link === "gone") fill(bar, "That table is no longer there.");
  });
  return waiting;
}

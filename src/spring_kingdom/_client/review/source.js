/** Where the record to review comes from: a table, a route, the address itself, or a file. */

import { pagePath } from "../net/address.js";
import { api } from "../net/api.js";
import { asRefusal, Refusal } from "../net/refusal.js";
import { keepsSecrets } from "../play/state.js";
import { buttonRow, closeButton, confirmed, openDialog } from "../ui/dialog.js";
import { alertLine, button, byId, fill, h } from "../ui/dom.js";
import { chooseFile } from "../ui/files.js";

const KEPT = "spring-kingdom.review";

/** @returns {Promise<string>} */
export async function findRecord() {
  const table = pagePath()[1];
  const route = new URLSearchParams(location.search).get("record");
  const packed = new URLSearchParams(location.hash.slice(1)).get("z");
  if (table) {
    await askBeforeReview(table);
    return (await api.record(table)).text();
  }
  if (route) return linked(route);
  if (packed) return unpacked(packed);
  return history.state?.[KEPT] ?? chosen();
}

/** @param {string} path */
function linked(path) {
  if (!/^\/(?![/\\])/.test(path)) throw new Refusal("invalid", "This link leads to another site.");
  return api.review.linkedRecord(path.slice(1));
}

/** @param {string} text zlib's output, in the Base64 of addresses */
async function unpacked(text) {
  try {
    const binary = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = new Blob([Uint8Array.from(binary, (character) => character.charCodeAt(0))]);
    return await new Response(
      bytes.stream().pipeThrough(new DecompressionStream("deflate")),
    ).text();
  } catch {
    throw new Refusal("invalid", "This link is damaged. Was a part of it cut off?");
  }
}

/** @returns {Promise<string>} */
function chosen() {
  fill(byId("prompt"), "No game is open");
  const problem = alertLine();
  return new Promise((resolve, reject) => {
    /** @param {File} file */
    const read = async (file) => {
      try {
        const { record } = await api.review.readRecord(file);
        history.replaceState({ [KEPT]: record }, ""); // so that it outlives a reload
        resolve(record);
        dialog.close();
      } catch (error) {
        fill(problem, asRefusal(error).message);
      }
    };
    const choose = button("Choose a record…", () => chooseFile(read), "primary");
    const dialog = openDialog(
      "Review a game",
      h("p", "A record is the text file that a game’s menu downloads."),
      problem,
      buttonRow(closeButton("Cancel"), choose),
    );
    dialog.addEventListener("close", () => reject(new Refusal("invalid", "No record was chosen.")));
  });
}

/**
 * Resolves when a table's game may be reviewed; if the players say no, it goes back to the table.
 * The review asks, and not the link to it, because Forward and a reload lead there too.
 * @param {string} id
 */
async function askBeforeReview(id) {
  const { tables } = await api.tables();
  const table = tables.find((each) => each.id === id);
  if (!table || !keepsSecrets(table)) return;
  // The browser may keep the page as it is, for Back and Forward.
  addEventListener("pagehide", () => document.body.replaceChildren());
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  fill(byId("prompt"), "The cards are hidden");
  const text = "The game is not over, and its review shows every player’s hand.";
  if (await confirmed("Show everyone’s cards?", text, "Show all cards")) return;
  location.replace(table.url);
  await new Promise(() => {});
}

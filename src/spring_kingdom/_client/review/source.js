/** Where the record to review comes from: a table, a route, the address itself, or a file. */

import { pagePath } from "../net/address.js";
import { api } from "../net/api.js";
import { Refusal } from "../net/refusal.js";
import { askBeforeReview } from "../play/open-hands.js";
import { closeButton, openDialog } from "../ui/dialog.js";
import { button, byId, fill, h } from "../ui/dom.js";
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
  const problem = h("p", { class: "alert", role: "alert" });
  return new Promise((resolve, reject) => {
    /** @param {File} file */
    const read = async (file) => {
      try {
        const { record } = await api.review.readRecord(file);
        history.replaceState({ [KEPT]: record }, ""); // so that it outlives a reload
        resolve(record);
        dialog.close();
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        fill(problem, error.message);
      }
    };
    const choose = button("Choose a record…", () => chooseFile(read), "primary");
    const dialog = openDialog(
      "Review a game",
      h("p", {}, "A record is the text file that a game’s menu downloads."),
      problem,
      h("div", { class: "actions" }, closeButton("Cancel"), choose),
    );
    dialog.addEventListener("close", () => reject(new Refusal("invalid", "No record was chosen.")));
  });
}

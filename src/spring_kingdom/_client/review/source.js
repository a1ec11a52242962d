/** Where the record to review comes from: a table, a route, the address itself, a file or a paste. */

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
  if (packed !== null) return (await api.links.open(`review#z=${packed}`)).record;
  return history.state?.[KEPT] ?? chosen();
}

/** @param {string} path */
function linked(path) {
  if (!/^\/(?![/\\])/.test(path)) throw new Refusal("invalid", "This link leads to another site.");
  return api.review.linkedRecord(path.slice(1));
}

/** @returns {Promise<string>} */
function chosen() {
  fill(byId("prompt"), "No game is open");
  const problem = alertLine();
  return new Promise((resolve, reject) => {
    /** @param {Promise<{ record: string }>} request */
    const read = async (request) => {
      try {
        const { record } = await request;
        history.replaceState({ [KEPT]: record }, ""); // so that it outlives a reload
        resolve(record);
        dialog.close();
      } catch (error) {
        fill(problem, asRefusal(error).message);
      }
    };
    const readFile = (/** @type {File} */ file) => read(api.review.readRecord(file));
    const choose = button("Choose a record…", () => chooseFile(readFile), "primary");
    choose.autofocus = true; // the field would bring up a phone's keyboard
    const link = h("input", {
      required: true,
      "aria-label": "Link to a game",
      spellcheck: "false",
    });
    const onsubmit = () => read(api.links.open(link.value));
    const dialog = openDialog(
      "Review a game",
      h(
        "p",
        "A record is the text file that a game’s menu downloads. Or paste the link to a shared game:",
      ),
      h("form.link-box", { onsubmit }, link, h("button.button", "Open")),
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

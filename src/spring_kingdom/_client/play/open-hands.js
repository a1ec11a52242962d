/** A record holds every hand. People who share a screen are asked before one is opened in mid-game. */

import { api } from "../net/api.js";
import { confirmed } from "../ui/dialog.js";
import { byId, fill } from "../ui/dom.js";

/** @import { Summary } from "../net/protocol.js" */

/** @param {Pick<Summary, "status" | "seats">} table */
export const keepsSecrets = ({ status, seats }) =>
  status !== "over" && seats.filter(({ yours }) => yours).length > 1;

export const agreedToSave = () =>
  confirmed(
    "Save everyone’s cards?",
    "The game is not over, and its record shows every player’s hand to whoever reads it.",
    "Save the record",
  );

/**
 * Resolves when a table's game may be reviewed; if the players say no, it goes back to the table.
 * The review asks, and not the link to it, because Forward and a reload lead there too.
 * @param {string} id
 */
export async function askBeforeReview(id) {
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

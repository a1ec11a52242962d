/** The line that says what is wanted now, and the smaller one under it. */

import { address, isThisComputer } from "../net/address.js";
import { byId, fill, h } from "../ui/dom.js";
import { recap } from "./log.js";
import { spoken } from "./sentences.js";
import { state } from "./shown.js";
import { ownSeats } from "./state.js";
import { written } from "./widgets.js";

/** @import { Link } from "../net/table.js" */

const prompt = byId("prompt");
const notice = byId("notice");

/** @param {string | undefined} ask */
function wanted(ask) {
  const { table, scene } = state;
  if (scene.result) return ask ?? scene.result.title;
  if (table.status === "waiting") return "Waiting for players";
  if (!table.can.play) return ask ?? scene.prompt?.wait ?? "";
  const whoever = ownSeats(state).length !== 1 ? `{${table.viewpoint}}: ` : "";
  return whoever + (ask ?? scene.prompt?.ask);
}

/** @param {string} [ask] in place of the server's words */
export function showPrompt(ask) {
  const { table, scene } = state;
  const sentence = wanted(ask);
  prompt.dataset.mood = scene.result ? "over" : table.can.play ? "ask" : "wait";
  prompt.dataset.seat = `${table.to_move ?? scene.result?.winner ?? ""}`;
  // A screen reader would read it out again.
  if (prompt.textContent === spoken(state, sentence)) return;
  fill(prompt, h("span", ...written(sentence)));
}

/** @param {Link} link */
function lostLink(link) {
  if (link === "lost") return "Connection lost. Reconnecting…";
  if (link !== "stranded") return null;
  // A tunnel has a new address each time it opens, and the page cannot learn it.
  return isThisComputer(location.hostname)
    ? "Reconnecting… If Spring Kingdom has stopped, start it again and open the link that it prints."
    : "Reconnecting… The game may have stopped or moved. Ask your host for the new invitation.";
}

/**
 * The most pressing of a lost link, compiling, a draw limit, what you missed and the goal.
 * @param {Link} link
 * @param {Status | null} status
 */
export function showNotice(link, status) {
  const waitingForBots = status?.compiling && !status.bots_ready;
  const alarm =
    lostLink(link) ||
    status?.error ||
    (waitingForBots &&
      `${status.label}, on the first start only: ${Math.round(100 * status.progress)}%`) ||
    state?.scene.warning;
  const calm = state && !state.scene.result ? (recap() ?? state.guide.goal) : "";
  const line = h("span", alarm || calm);
  notice.classList.toggle("alarm", Boolean(alarm));
  if (notice.textContent !== line.textContent) fill(notice, ...line.childNodes);
}

/** @param {string} message why this table cannot be shown */
export function showGone(message) {
  document.body.classList.add("gone");
  document.querySelector(".toast")?.remove(); // it said the same
  prompt.dataset.mood = "wait";
  fill(prompt, h("span", `${message} `, h("a", { href: address() }, "Go to the home page")));
  fill(notice);
}

/** One table on the host's page: who played, how it stands, and what they thought. */

import { ago, standing } from "../home/games.js";
import { botName } from "../play/sentences.js";
import { capitalised, h, icon } from "../ui/dom.js";

/** @import { HostedFeedback, HostedTable } from "./host.js" */

const LENGTHS = ["too short", "a bit short", "just right", "a bit long", "too long"];

/** @param {HostedTable} table */
export function tableCard(table) {
  const over = table.status === "over";
  const stage = table.turn ? `turn ${table.turn}` : "setup";
  const changes = Object.entries(table.changes).map(([name, value]) =>
    h("li", `${capitalised(name.replaceAll("_", " "))}: ${spelt(value)}`),
  );
  return h(
    "li.card",
    h(
      "div",
      h(
        "h3.row.wrap",
        h("a", { href: table.url }, standing(table)),
        !over && h("span.state", "Unfinished"),
      ),
      h("p.players.wrap", ...table.seats.map((seat) => player(table, seat))),
      h("p.help", `${capitalised(table.edition)} · ${stage} · begun ${ago(table.created)}`),
      changes.length > 0 && h("div.rules-summary", h("ul.wrap", ...changes)),
    ),
    table.feedback.length
      ? h("ul.answers", ...table.feedback.map((each) => answer(table, each)))
      : h("p.help", "Not rated"),
  );
}

/** @param {string | number | boolean} value */
function spelt(value) {
  return typeof value === "boolean" ? (value ? "yes" : "no") : `${value}`;
}

/**
 * @param {HostedTable} table
 * @param {HostedTable["seats"][number]} seat
 */
function player({ stood_in, resigned }, { seat, name, kind, level }) {
  const notes = [
    kind === "open" && "open",
    kind === "bot" && `${botName(level)} bot`,
    resigned.includes(seat) && "resigned",
    stood_in.includes(seat) &&
      (kind === "bot" ? "partly played by another" : "partly played by a bot"),
  ].filter(Boolean);
  const note = notes.length > 0 && h("span.muted", ` (${notes.join(", ")})`);
  return h("span", icon(`seat-${seat}`), h("bdi", name), note);
}

/**
 * @param {HostedTable} table
 * @param {HostedFeedback} answer
 */
function answer(table, { seat, name, turn, fun, clarity, length, comment }) {
  const early = table.status !== "over" || turn < table.turn;
  const ratings = [
    fun && `Fun ${fun}/5`,
    clarity && `Clear rules ${clarity}/5`,
    length && `Length ${LENGTHS[length - 1]}`,
  ].filter(Boolean);
  return h(
    "li",
    h(
      "p",
      icon(`seat-${seat}`),
      h("b", h("bdi", name)),
      early && h("span.muted", turn ? ` at turn ${turn}` : " during setup"),
    ),
    ratings.length > 0 && h("p", ratings.join(" · ")),
    comment !== "" && h("blockquote.callout", { dir: "auto" }, comment),
  );
}

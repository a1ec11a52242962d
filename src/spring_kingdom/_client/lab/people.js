/** People's games by rule set, beside the bots' figures for the same rules. */

import { api } from "../net/api.js";
import { asRefusal } from "../net/refusal.js";
import { counted } from "../play/sentences.js";
import { alertLine, capitalised, fill, h } from "../ui/dom.js";
import { startButton } from "./starting.js";
import { botsName, figure, gamesOf, nameOf, QUICK_BOT, summaryOf } from "./words.js";

/** @import { Playtested, Tally } from "./lab.js" */

const ASSUMED_SECONDS = 30;
const FEWEST_FOR_SHARES = 30;

/** @param {SavedRules[]} saved */
export function peopleSection(saved) {
  const list = h("ul.playtests");
  const about = h("p.muted");
  api.lab.people().then(
    ({ rule_sets }) => {
      fill(list, ...rule_sets.map((each) => card(each, nameOf(each.rules, saved))));
      if (rule_sets.length === 0) fill(about, "Games at your tables, and pasted links, come here.");
    },
    (error) => about.replaceWith(alertLine(asRefusal(error).message)),
  );
  const heading = h("h2", { id: "people-title" }, "People beside bots");
  return h("section", { "aria-labelledby": "people-title" }, heading, about, list);
}

/**
 * @param {Playtested} played
 * @param {string} name
 */
function card(played, name) {
  const { rules, hosted, linked, people, against_bots, bots, ratings, comments } = played;
  const sources = [hosted && `${gamesOf(hosted)} here`, linked && `${gamesOf(linked)} from links`];
  const means = ratings.map(
    (r) => `${r.name} ${r.mean.toFixed(1)} (${counted(r.answers, "answer")})`,
  );
  const order = { rule_sets: [{ name, rules }], bots: QUICK_BOT, games: 400 };
  return h(
    "li.card.playtest.stack",
    h("h3", name),
    summaryOf(rules),
    h(
      "p.help",
      `${sources.filter(Boolean).join(", and ")}.`,
      against_bots > 0 &&
        ` Bots sat in ${figure(against_bots)} of the ${figure(people.finished)} that count, so the wins say little about the seats.`,
    ),
    table(played),
    means.length > 0 && h("p", h("b", "Rated, of 5: "), means.join(", ")),
    comments.length > 0 &&
      h(
        "details",
        h("summary", counted(comments.length, "comment")),
        ...comments.map((text) => h("blockquote", { dir: "auto" }, text)),
      ),
    !bots && h("div.tools", startButton("Let the bots play these rules", order)),
  );
}

/** @param {Playtested} played */
function table({ people, bots, seconds_a_turn, timed }) {
  const seconds = seconds_a_turn ?? ASSUMED_SECONDS;
  /** @param {Tally} tally */
  const cells = ({ finished, wins, draws, median_turns }) => {
    const won = wins.reduce((sum, own) => sum + own);
    const shares = wins.map((own) => `${Math.round((100 * own) / won)}%`);
    const length = median_turns && Math.max(Math.round((median_turns * seconds) / 60), 1);
    const bySeat = (won < FEWEST_FOR_SHARES ? wins : shares).join(" : ");
    return [figure(finished), bySeat, figure(draws), median_turns, length];
  };
  const pace = seconds_a_turn === null ? null : `${(seconds / 60).toFixed(1)} (${gamesOf(timed)})`;
  const names = ["Finished games", "Wins by seat", "Draws", "Median turns", "Minutes a game"];
  const columns = [cells(people), bots ? cells(bots) : []];
  const rows = names.map((name, row) => [name, ...columns.map((column) => column[row])]);
  const who = bots
    ? h("a", { href: bots.url }, `${capitalised(botsName(bots.bots))} bots`)
    : "Bots";
  const basis = pace ? "people’s pace" : `an assumed ${ASSUMED_SECONDS} seconds a turn`;
  return h(
    "table",
    h("caption.help", `Minutes a game are at ${basis}.`),
    h(
      "thead",
      h("tr", h("td"), h("th", { scope: "col" }, "People"), h("th", { scope: "col" }, who)),
    ),
    h(
      "tbody",
      ...[...rows, ["Minutes a turn", pace, null]].map(([name, ...values]) =>
        h("tr", h("th", { scope: "row" }, `${name}`), ...values.map((v) => h("td", `${v ?? "–"}`))),
      ),
    ),
  );
}

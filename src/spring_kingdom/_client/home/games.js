/** The list of your games. */

import { api } from "../net/api.js";
import { confirmed } from "../ui/dialog.js";
import { button, fill, h, icon } from "../ui/dom.js";
import { report } from "../ui/toast.js";

/** @import { Summary } from "../net/protocol.js" */

const SHOWN_AT_FIRST = 6;
const UNITS = /** @type {const} */ ([
  ["day", 86400],
  ["hour", 3600],
  ["minute", 60],
]);
let showingAll = false;

/** @param {HTMLElement} section */
export async function showGames(section) {
  const { tables } = await api.tables();
  const refresh = () => showGames(section).catch(report);
  const shown = showingAll ? tables : tables.slice(0, SHOWN_AT_FIRST);
  const showAll = () => {
    showingAll = true;
    refresh();
  };
  section.hidden = tables.length === 0;
  fill(
    section,
    h("h2", { id: "games-title" }, "Your games"),
    h("ul.games", ...shown.map((game) => gameCard(game, refresh))),
    shown.length < tables.length && button(`Show all ${tables.length}`, showAll),
  );
}

/**
 * @param {Summary} game
 * @param {() => void} onRemoved
 */
function gameCard(game, onRemoved) {
  const names = game.seats.map((seat) => seat.name).join(", ");
  const remove = async () => {
    const warning = `The game of ${names} leaves your list for good.`;
    if (!(await confirmed("Remove this game?", warning, "Remove"))) return;
    await api.removeTable(game.id).then(onRemoved, report);
  };
  const players = game.seats.map(({ seat, name }) => h("span", icon(`seat-${seat}`), name));
  const stage = game.turn ? `turn ${game.turn}` : "setup";
  return h(
    "li",
    { class: `game card ${game.your_turn ? "yours" : game.status}` },
    h(
      "a.stack",
      { href: game.url },
      h("strong", standing(game)),
      h("span.players.wrap", ...players),
      h("span.help", `${game.title} · ${stage} · ${ago(game.updated)}`),
    ),
    h(
      "button.button.quiet.small",
      { "aria-label": `Remove the game of ${names}`, onclick: remove },
      "Remove",
    ),
  );
}

/** @param {Summary} game */
export function standing({ status, seats, outcome, to_move, your_turn, claimed }) {
  if (claimed) return "Somebody asks for a seat";
  const alone = seats.filter((seat) => seat.yours).length === 1;
  if (status === "waiting") return "Waiting for players";
  if (!outcome) {
    const mover = seats.find(({ seat }) => seat === to_move);
    return your_turn && alone ? "Your turn" : `${mover?.name} to move`;
  }
  const winner = seats.find(({ seat }) => seat === outcome.winner);
  if (!winner) return outcome.reason === "resigned" ? "Resigned" : "Drawn";
  const yours = winner.yours && alone;
  if (outcome.by_bot) return `A bot won for ${yours ? "you" : winner.name}`;
  return yours ? "You won" : `${winner.name} won`;
}

/** @param {number} time in seconds since 1970 */
export function ago(time) {
  const seconds = Date.now() / 1000 - time;
  const [unit, length] = UNITS.find(([, length]) => seconds >= length) ?? [];
  if (!unit || !length) return "just now";
  const words = new Intl.RelativeTimeFormat("en", { numeric: "auto" });
  return words.format(-Math.floor(seconds / length), unit);
}

/** Taking a position out of the review: to a table, to the lab, to a link or to a picture. */

import { choiceOf, levelChoice, levelName, levelsFor } from "../home/levels.js";
import { enterTable } from "../home/start.js";
import { suggestedLevel } from "../learn/progress.js";
import { address, pagePath, rulesQuery } from "../net/address.js";
import { api } from "../net/api.js";
import { asRefusal } from "../net/refusal.js";
import { shareRecord, shareTable } from "../online/share-game.js";
import { buttonRow, closeButton, openDialog } from "../ui/dialog.js";
import { alertLine, button, fill, h, icon, linkButton } from "../ui/dom.js";
import { dropDown } from "../ui/fields.js";
import { saveFile } from "../ui/files.js";
import { shareRules } from "../ui/sharing.js";
import { report } from "../ui/toast.js";
import { page } from "./page.js";

const GAMES = [50, 200, 1000];
const PLAYERS = [
  { value: "search:200", label: "Quick" },
  { value: "medium", label: "Medium (slower)" },
];

/**
 * @param {Line} line
 * @param {string} when says where the game begins, if not at the position on the screen
 */
export async function playOn(line, when = "") {
  const { players, you } = page;
  const offered = api.options().then(({ levels }) => levelsFor(levels, page.outline.rules));
  const answers = await Promise.all([offered, api.scene(line)]).catch(report);
  // A second press may have come while the answers were on their way.
  if (!answers || document.querySelector(".leaving-form")) return;
  const [levels, { record, to_move: mover }] = answers;
  const choices = [{ value: "me", label: "You" }, ...levels.map(levelChoice)];
  const seats = players.map(({ level }, index) => {
    if (index + 1 === (you ?? mover)) return "me";
    return choiceOf(levels, level) ?? levelName(suggestedLevel());
  });
  const rows = players.map(({ name }, index) => {
    const list = dropDown({}, choices, seats[index], (value) => seats.splice(index, 1, value));
    const moves = index + 1 === mover && h("span.help", "to move");
    return h("label.row", icon(`seat-${index + 1}`), h("span", h("bdi", name), moves), list);
  });
  ask(
    "Play on from here",
    `This begins a new game${when}. The old one stays as it is.`,
    rows,
    "Play",
    () => api.openRecord(new Blob([record]), seats),
  );
}

/**
 * Have the bots play many games from a position, in the lab. Only the host may.
 * @param {string} record
 */
export function simulate(record) {
  const sizes = GAMES.map((games) => ({ value: `${games}`, label: `${games}` }));
  const games = dropDown({}, sizes, `${GAMES[1]}`);
  const bots = dropDown({}, PLAYERS, PLAYERS[0].value);
  ask(
    "Simulate from here",
    "Bots play this position out many times, and the lab reports who wins and how.",
    [h("label.row", h("span", "Games"), games), h("label.row", h("span", "Bots"), bots)],
    "Simulate",
    () => api.lab.start({ games: Number(games.value), bots: bots.value, start: record }),
  );
}

/**
 * Make the board of the first turn a part of the rules, to play, pass on or test.
 * @param {Line} line
 */
export async function keepIsland(line) {
  const taken = await api.review.island(line).catch(report);
  if (!taken || document.querySelector(".keep-island")) return;
  const rules = /** @type {Rules} */ (Object.fromEntries(new URL(taken.link).searchParams));
  const query = rulesQuery(rules);
  const pass = button("Share or print…", () => {
    dialog.close();
    shareRules(rules).catch(report);
  });
  const dialog = openDialog(
    "Keep this island",
    h(
      "p.keep-island",
      "With these rules every game begins on this board, as it stood at the first turn.",
    ),
    buttonRow(
      page.isHost && linkButton("Save it in the lab", address(`lab?${query}`)),
      pass,
      linkButton("Play on it", address(`?${query}`), "primary"),
    ),
  );
}

/**
 * A form that leads to another page.
 * @param {string} title
 * @param {string} about
 * @param {HTMLElement[]} rows
 * @param {string} verb
 * @param {() => Promise<{ url: string }>} request
 */
function ask(title, about, rows, verb, request) {
  const start = h("button.button.primary", verb);
  const problem = alertLine();
  const onsubmit = () =>
    enterTable(start, request).catch((error) => fill(problem, asRefusal(error).message));
  const buttons = buttonRow(closeButton("Cancel"), start);
  const parts = [h("p.help", about), ...rows, problem, buttons];
  openDialog(title, h("form.leaving-form.stack", { onsubmit }, ...parts));
}

/** The whole game. One's own can be rated too. */
export async function share() {
  const id = pagePath()[1];
  const listed = id ? await api.tables().catch(report) : { tables: [] };
  if (!listed) return;
  const table = listed.tables.find((each) => each.id === id);
  await (table ? shareTable(table) : shareRecord(page.record));
}

/** @param {Line} line */
export async function savePicture(line) {
  const picture = await api.review.picture(line).catch(report);
  if (picture) saveFile(new File([picture.svg], picture.name, { type: "image/svg+xml" }));
}

/** Saving this browser's games and progress to a file, and loading them from one. */

import {
  allSolved,
  highestBeaten,
  isNewcomer,
  noteBeaten,
  noteKnowsRules,
  noteSolved,
  suggestedLevel,
  suggestLevel,
} from "../learn/progress.js";
import { api } from "../net/api.js";
import { asRefusal } from "../net/refusal.js";
import { buttonRow, closeButton, openDialog } from "../ui/dialog.js";
import { alertLine, button, fill, h } from "../ui/dom.js";
import { chooseFile, saveFile } from "../ui/files.js";
import { loadGame, saveGame, storedGames } from "./games.js";

const FORMAT = "Spring Kingdom games and progress 1";

/** @param {() => unknown} onLoaded */
export function backupButtons(onLoaded) {
  const loading = button("Load from a file…", () =>
    chooseFile((file) => load(file).then(onLoaded)),
  );
  return [button("Save to a file", save), loading];
}

function save() {
  const all = { format: FORMAT, games: storedGames(), solved: allSolved() };
  const name = `spring-kingdom-${new Date().toISOString().slice(0, 10)}.json`;
  const skill = { knows_rules: !isNewcomer(), beaten: highestBeaten(), level: suggestedLevel() };
  saveFile(new File([JSON.stringify({ ...all, ...skill })], name));
}

/**
 * It only adds. Of two copies of a game, the later one stays.
 * @param {File} file
 */
async function load(file) {
  const news = h("div", h("p", { role: "status" }, "Reading it…"));
  openDialog("Load games and progress", h("p", file.name), news, buttonRow(closeButton("Close")));
  try {
    const { games, damaged, solved, knows_rules, beaten, level } = await api.checkBackup(file);
    const here = new Map(storedGames().map(({ id, updated }) => [id, updated]));
    const added = games.filter(({ id, updated }) => updated > (here.get(id) ?? 0));
    for (const game of added) {
      loadGame(game.id);
      saveGame(game.id, game.text);
    }
    for (const id of solved) noteSolved(id);
    if (knows_rules) noteKnowsRules();
    noteBeaten(beaten);
    suggestLevel(Math.max(level, suggestedLevel()));
    const counts = [
      `Games added: ${added.length}.`,
      added.length < games.length && `Here already: ${games.length - added.length}.`,
      `Lessons and puzzles solved: ${solved.length}.`,
    ];
    fill(
      news,
      h("p", { role: "status" }, counts.filter(Boolean).join(" ")),
      damaged > 0 && alertLine(`Games that are damaged, and were left out: ${damaged}.`),
    );
  } catch (error) {
    fill(news, alertLine(`Nothing was loaded. ${asRefusal(error).message}`));
  }
}

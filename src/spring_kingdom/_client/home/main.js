/** The home page. */

import { dailyPuzzle } from "../learn/daily.js";
import {
  highestBeaten,
  isNewcomer,
  isSolved,
  noteKnowsRules,
  suggestedLevel,
  tally,
} from "../learn/progress.js";
import { api } from "../net/api.js";
import { asRefusal } from "../net/refusal.js";
import { site } from "../net/site.js";
import { backupButtons } from "../site/backup.js";
import { howToGet } from "../site/desktop.js";
import { buttonRow, closeButton, openDialog } from "../ui/dialog.js";
import { alertLine, byId, fill, h } from "../ui/dom.js";
import { chooseFile } from "../ui/files.js";
import { hasUnstored } from "../ui/memory.js";
import { report } from "../ui/toast.js";
import { editionCards } from "./editions.js";
import { showGames } from "./games.js";
import { openNewGame, openSharedRules } from "./new-game.js";
import { compileProgress, enterTable, soloTable, watchCompiling } from "./start.js";

const play = byId("play");
play.addEventListener("click", () => {
  enterTable(play, () => soloTable(site?.rules ?? {})).catch(report);
});
byId("new-game").addEventListener("click", () => openNewGame().catch(report));
byId("play-online").addEventListener("click", () =>
  site ? howToGet("online") : openNewGame({ online: true }).catch(report),
);
byId("open-record").addEventListener("click", () => chooseRecord(byId("open-record")));
// They arrive disabled, or on a slow line a click before this script would be lost.
for (const button of document.querySelectorAll("button")) button.disabled = false;

fill(byId("editions"), ...editionCards());
fill(byId("progress"), compileProgress());
watchCompiling();
inviteNewcomer();

const query = new URLSearchParams(location.search);
if (query.has("edition")) openSharedRules(query).catch(report);

// Games go on in other tabs, and Back may bring this page out of the browser's memory.
const refresh = () =>
  Promise.all([showGames(byId("games")).then(inviteNewcomer), showLearning()]).catch(report);
document.addEventListener("visibilitychange", () => document.hidden || refresh());
refresh();

if (site) {
  fill(byId("backup"), ...backupButtons(refresh));
  byId("unstored").hidden = !hasUnstored();
  for (const feature of /** @type {const} */ (["lab", "kit"])) {
    byId(`get-${feature}`).addEventListener("click", () => howToGet(feature));
  }
} else {
  api.me().then(({ host }) => {
    byId("designer").hidden = !host;
  }, report);
}

/** @param {HTMLElement} button */
function chooseRecord(button) {
  chooseFile((file) =>
    enterTable(button, () => api.openRecord(file)).catch((error) => {
      openDialog(
        "Open a record",
        h("p", file.name),
        alertLine(asRefusal(error).message),
        h("p.help", "A record is the text file that a game’s menu downloads."),
        buttonRow(closeButton("Close", "primary")),
      );
    }),
  );
}

function inviteNewcomer() {
  if (document.querySelector(".game.over")) noteKnowsRules();
  byId("newcomer").hidden = !isNewcomer();
}

async function showLearning() {
  fill(byId("level"), `${suggestedLevel()}`);
  fill(byId("beaten"), highestBeaten() > 0 && `Highest beaten: level ${highestBeaten()}`);
  const catalogue = await api.exercises.catalogue();
  for (const kind of /** @type {const} */ (["lessons", "puzzles"])) {
    const { solved, total } = tally(catalogue[kind]);
    fill(byId(`${kind}-solved`), solved > 0 && `${solved} of ${total}`);
  }
  fill(byId("daily-solved"), isSolved(dailyPuzzle(catalogue.puzzles)) && "solved");
}

/** The home page. */

import { api } from "../net/api.js";
import { byId, fill } from "../ui/dom.js";
import { report } from "../ui/toast.js";
import { editionCards } from "./editions.js";
import { showGames } from "./games.js";
import { inviteNewcomer, showLearning } from "./learning.js";
import { openNewGame, openSharedRules } from "./new-game.js";
import { compileProgress, watchCompiling } from "./progress.js";
import { chooseRecord } from "./records.js";
import { enterTable } from "./start.js";

const play = byId("play");
play.addEventListener("click", () => {
  enterTable(play, () => api.createTable({})).catch(report);
});
byId("new-game").addEventListener("click", () => openNewGame().catch(report));
byId("play-online").addEventListener("click", () => openNewGame({ online: true }).catch(report));
byId("open-record").addEventListener("click", () => chooseRecord(byId("open-record")));
// They arrive disabled, or on a slow line a click before this script would be lost.
for (const button of document.querySelectorAll("button")) button.disabled = false;

fill(byId("editions"), ...editionCards());
fill(byId("progress"), compileProgress());
watchCompiling();
api.me().then(({ host }) => {
  byId("designer").hidden = !host;
}, report);
inviteNewcomer();

const query = new URLSearchParams(location.search);
if (query.has("edition")) openSharedRules(query).catch(report);

// Games go on in other tabs, and Back may bring this page out of the browser's memory.
const refresh = () =>
  Promise.all([showGames(byId("games")).then(inviteNewcomer), showLearning()]).catch(report);
document.addEventListener("visibilitychange", () => document.hidden || refresh());
refresh();

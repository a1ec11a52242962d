/** The host's page. The address says which tables are listed, so a reload and Back keep them. */

import { api } from "../net/api.js";
import { button, byId, fill, h, linkButton } from "../ui/dom.js";
import { saveFile } from "../ui/files.js";
import { report } from "../ui/toast.js";
import { showBrowsers } from "./browsers.js";
import { tableCard } from "./tables.js";

/** @import { Totals } from "./host.js" */

const query = new URLSearchParams(location.search);
const rated = query.has("rated");
const page = Math.max(1, Number.parseInt(query.get("page") ?? "", 10) || 1);

const exportButton = button("Download the export", saveExport, "primary");

async function saveExport(/** @type {MouseEvent} */ event) {
  if (event.detail > 1) return;
  exportButton.setAttribute("aria-disabled", "true");
  fill(exportButton, "Making the export…");
  await api.host.exportAll().then(saveFile, report);
  fill(exportButton, "Download the export");
  exportButton.removeAttribute("aria-disabled");
}

async function showTables() {
  const { totals, pages, tables } = await api.host.tables(page, rated);
  if (page > Math.max(pages, 1)) return location.replace(listAddress(rated, pages));
  fill(byId("totals"), ...summary(totals));
  fill(
    byId("tables"),
    h(
      "div.titled.split.wrap",
      h("h2", { id: "tables-title" }, rated ? "Rated tables" : "Tables"),
      linkButton(rated ? "Show all" : "Show only rated", listAddress(!rated, 1), "small"),
    ),
    tables.length
      ? h("ul.hosted", ...tables.map(tableCard))
      : h("p", rated ? "Nobody has rated a game yet." : "Nobody has played here yet."),
    pages > 1 &&
      h(
        "nav.titled.split.wrap",
        { "aria-label": "Pages" },
        h("span", `Page ${page} of ${pages}`),
        h(
          "div.tools.wrap",
          page > 1 && linkButton("Newer", listAddress(rated, page - 1), "small"),
          page < pages && linkButton("Older", listAddress(rated, page + 1), "small"),
        ),
      ),
  );
}

/** @param {Totals} totals */
function summary({ tables, finished, answers, fun, clarity, length }) {
  /** @type {[string, string | undefined, string][]} */
  const figures = [
    ["Tables", `${tables}`, `${finished} finished`],
    ["Ratings", `${answers}`, "one for each player"],
    ["Fun", fun?.toFixed(1), "the mean; 5 is best"],
    ["Clear rules", clarity?.toFixed(1), "the mean; 5 is best"],
    ["Length", length?.toFixed(1), "1 too short, 5 too long"],
  ];
  const cards = figures.map(([name, value, note]) =>
    h("li.card", h("span", name), h("strong", value ?? "–"), h("span.help", note)),
  );
  return [
    h("div.titled.split.wrap", h("h2", { id: "totals-title" }, "So far"), exportButton),
    h(
      "p.help",
      "The export has every game’s record, and the ratings and comments for a spreadsheet. ",
      "In an unfinished game the hidden cards are made up.",
    ),
    h("ul.figures", ...cards),
  ];
}

/**
 * @param {boolean} onlyRated
 * @param {number} number
 */
function listAddress(onlyRated, number) {
  return `?${onlyRated ? "rated&" : ""}page=${number}`;
}

const refresh = () => Promise.all([showTables(), showBrowsers(byId("browsers"))]).catch(report);
document.addEventListener("visibilitychange", () => document.hidden || refresh());
refresh();

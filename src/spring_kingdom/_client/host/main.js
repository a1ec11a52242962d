/** The host's page. The address says which tables are listed, so a reload and Back keep them. */

import { api } from "../net/api.js";
import { button, byId, fill, h } from "../ui/dom.js";
import { saveFile } from "../ui/files.js";
import { report } from "../ui/toast.js";
import { showBrowsers } from "./browsers.js";
import { tableCard } from "./tables.js";

/** @import { Totals } from "./host.js" */

const query = new URLSearchParams(location.search);
const rated = query.has("rated");
const page = Math.max(1, Number.parseInt(query.get("page") ?? "", 10) || 1);

const exportButton = button("Download the export", saveExport, "primary");
let exporting = false;

async function saveExport(/** @type {MouseEvent} */ event) {
  if (exporting || event.detail > 1) return;
  exporting = true;
  exportButton.setAttribute("aria-disabled", "true");
  fill(exportButton, "Making the export…");
  await api.host.exportAll().then(saveFile, report);
  fill(exportButton, "Download the export");
  exportButton.removeAttribute("aria-disabled");
  exporting = false;
}

async function showTables() {
  const { totals, pages, tables } = await api.host.tables(page, rated);
  if (page > Math.max(pages, 1)) return location.replace(listAddress(rated, pages));
  fill(byId("totals"), ...summary(totals));
  fill(
    byId("tables"),
    h(
      "div",
      { class: "titled" },
      h("h2", { id: "tables-title" }, rated ? "Rated tables" : "Tables"),
      link(rated ? "Show all" : "Show only rated", listAddress(!rated, 1)),
    ),
    tables.length
      ? h("ul", { class: "hosted" }, ...tables.map(tableCard))
      : h("p", {}, rated ? "Nobody has rated a game yet." : "Nobody has played here yet."),
    pages > 1 &&
      h(
        "nav",
        { class: "titled", "aria-label": "Pages" },
        h("span", {}, `Page ${page} of ${pages}`),
        h(
          "div",
          { class: "tools" },
          page > 1 && link("Newer", listAddress(rated, page - 1)),
          page < pages && link("Older", listAddress(rated, page + 1)),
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
    h(
      "li",
      { class: "card" },
      h("span", {}, name),
      h("strong", {}, value ?? "–"),
      h("span", { class: "help" }, note),
    ),
  );
  return [
    h("div", { class: "titled" }, h("h2", { id: "totals-title" }, "So far"), exportButton),
    h(
      "p",
      { class: "help" },
      "The export has every game’s record, and the ratings and comments for a spreadsheet. ",
      "In an unfinished game the hidden cards are made up.",
    ),
    h("ul", { class: "figures" }, ...cards),
  ];
}

/**
 * @param {boolean} onlyRated
 * @param {number} number
 */
function listAddress(onlyRated, number) {
  return `?${onlyRated ? "rated&" : ""}page=${number}`;
}

/**
 * @param {string} label
 * @param {string} href
 */
function link(label, href) {
  return h("a", { class: "button small", href }, label);
}

const refresh = () => Promise.all([showTables(), showBrowsers(byId("browsers"))]).catch(report);
document.addEventListener("visibilitychange", () => document.hidden || refresh());
refresh();

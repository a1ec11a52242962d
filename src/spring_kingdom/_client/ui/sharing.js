/** Passing a rule set on: as a print-and-play kit, a link or a file. */

import { address, rulesQuery } from "../net/address.js";
import { api } from "../net/api.js";
import { site } from "../net/site.js";
import { howToGet } from "../site/desktop.js";
import { buttonRow, closeButton, openDialog } from "./dialog.js";
import { alertLine, button, h } from "./dom.js";
import { choices, chosenIn, linkBox } from "./fields.js";
import { saveFile } from "./files.js";
import { recall, remember } from "./memory.js";

const LETTER_COUNTRIES = /-(US|CA|MX|PH|CL|CO|VE)\b/;

const PAPERS = [
  { value: "a4", label: "A4" },
  { value: "letter", label: "Letter" },
];
const INKS = [
  { value: "false", label: "Colour", help: "Green meadows, bright cards" },
  { value: "true", label: "Low ink", help: "Outlines; works in grey too" },
];

const COVER = [
  { part: "name", label: "Name of these rules", maxlength: 60 },
  { part: "title", label: "Title of the game", maxlength: 60, placeholder: "Spring Kingdom" },
  { part: "designer", label: "Designer", maxlength: 60 },
  { part: "notes", label: "Notes for players", maxlength: 600, rows: 3 },
];

/**
 * The designer's own words. All but the rule set's name are kept for the next kit.
 * @param {string} name
 */
function coverFields(name) {
  const boxes = COVER.map(({ part, label, ...limits }) => {
    const box = limits.rows ? h("textarea", limits) : h("input", limits);
    box.value = part === "name" ? name : recall(`cover-${part}`);
    if (part !== "name") box.addEventListener("input", () => remember(`cover-${part}`, box.value));
    return { part, box, field: h("label.field", label, box) };
  });
  const fields = h("div.stack", ...boxes.map(({ field }) => field));
  return {
    element: h("details", h("summary", "Your title, name and notes"), fields),
    read: () => Object.fromEntries(boxes.map(({ part, box }) => [part, box.value])),
  };
}

/**
 * @param {Rules} rules
 * @param {string} name the rule set's
 */
export function printKit(rules, name = "") {
  if (site) return howToGet("kit");
  const paper = choices(
    "Paper",
    PAPERS,
    LETTER_COUNTRIES.test(navigator.language) ? "letter" : "a4",
  );
  const ink = choices("Ink", INKS, "false");
  const rulings = h("input", { type: "checkbox", checked: true });
  const notes = h("label.row", rulings, "Mark the Rulings, which the rulebooks leave open");
  const cover = coverFields(name);
  const status = h("p.help", { role: "status" }, "Print it on one side, at 100%.");
  const problem = alertLine();
  const go = button("Download the PDF", make, "primary");

  async function make() {
    problem.textContent = "";
    status.textContent = "Making your kit…";
    try {
      const printing = { paper: chosenIn(paper), low_ink: chosenIn(ink), ...cover.read() };
      saveFile(await api.printKit(rules, { ...printing, rulings: `${rulings.checked}` }));
      status.textContent = "It is in your downloads. Print it on one side, at 100%.";
    } catch (error) {
      status.textContent = "";
      problem.textContent = /** @type {Error} */ (error).message;
    }
  }

  openDialog(
    "Print and play",
    h("p", "The rulebook, player aids, tiles, castles and cards for exactly these rules."),
    h("div.print-kit", paper, ink, notes, cover.element, status),
    problem,
    buttonRow(closeButton("Close"), go),
  );
}

/** @param {Rules} rules */
export async function shareRules(rules) {
  const [checked, reach] = await Promise.all([
    api.checkRules(rulesQuery(rules)),
    site ? null : api.reach(),
  ]);
  const link = site ? location.origin + address(new URL(checked.link).search) : checked.link;
  const file = { class: "button", href: api.rulesFileAddress(rules), download: true };
  const print = button("Print and play…", () => {
    dialog.close();
    printKit(rules);
  });
  const dialog = openDialog(
    "Share these rules",
    h("p", "This link opens the new-game form with these rules filled in."),
    linkBox("Link to these rules", link),
    h("p.help", reach && `Works from: ${reach.label}. `, "A file opens in any copy of the game."),
    buttonRow(print, h("a", file, "Save as a file"), closeButton("Done")),
  );
}

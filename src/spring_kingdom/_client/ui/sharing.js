/** Passing a rule set on: as a print-and-play kit, a link or a file. */

import { address, rulesQuery } from "../net/address.js";
import { api } from "../net/api.js";
import { site } from "../net/site.js";
import { howToGet } from "../site/desktop.js";
import { buttonRow, closeButton, openDialog } from "./dialog.js";
import { alertLine, button, h } from "./dom.js";
import { choices, chosenIn, linkBox } from "./fields.js";
import { saveFile } from "./files.js";

const LETTER_COUNTRIES = /-(US|CA|MX|PH|CL|CO|VE)\b/;

const PAPERS = [
  { value: "a4", label: "A4" },
  { value: "letter", label: "Letter" },
];
const INKS = [
  { value: "false", label: "Colour", help: "Green meadows, bright cards" },
  { value: "true", label: "Low ink", help: "Outlines; works in grey too" },
];

/** @param {Rules} rules */
export function printKit(rules) {
  if (site) return howToGet("kit");
  const paper = choices(
    "Paper",
    PAPERS,
    LETTER_COUNTRIES.test(navigator.language) ? "letter" : "a4",
  );
  const ink = choices("Ink", INKS, "false");
  const status = h("p.help", { role: "status" }, "Print it on one side, at 100%.");
  const problem = alertLine();
  const go = button("Download the PDF", make, "primary");

  async function make() {
    problem.textContent = "";
    status.textContent = "Making your kit…";
    try {
      saveFile(await api.printKit(rules, { paper: chosenIn(paper), low_ink: chosenIn(ink) }));
      status.textContent = "It is in your downloads. Print it on one side, at 100%.";
    } catch (error) {
      status.textContent = "";
      problem.textContent = /** @type {Error} */ (error).message;
    }
  }

  openDialog(
    "Print and play",
    h("p", "The rulebook, player aids, tiles, castles and cards for exactly these rules."),
    h("div.print-kit", paper, ink, status),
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

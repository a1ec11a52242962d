/** Downloading a rule set as a print-and-play kit. */

import { api } from "../net/api.js";
import { buttonRow, closeButton, openDialog } from "./dialog.js";
import { alertLine, button, h } from "./dom.js";
import { choices } from "./fields.js";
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

/** @param {import("../net/protocol.js").Rules} rules */
export function printKit(rules) {
  /** @type {Record<string, string>} */
  const printing = {};
  /** @type {(legend: string, name: string, offered: typeof PAPERS, usual: string) => Node} */
  const field = (legend, name, offered, usual) => {
    printing[name] = usual;
    return choices(legend, offered, usual, (value) => Object.assign(printing, { [name]: value }));
  };
  const status = h("p", { class: "help", role: "status" }, "Print it on one side, at 100%.");
  const problem = alertLine();
  const go = button("Download the PDF", make, "primary");

  async function make() {
    problem.textContent = "";
    status.textContent = "Making your kit…";
    try {
      saveFile(await api.printKit(rules, printing));
      status.textContent = "It is in your downloads. Print it on one side, at 100%.";
    } catch (error) {
      status.textContent = "";
      problem.textContent = /** @type {Error} */ (error).message;
    }
  }

  openDialog(
    "Print and play",
    h("p", {}, "The rulebook, player aids, tiles, castles and cards for exactly these rules."),
    h(
      "div",
      { class: "print-kit" },
      field("Paper", "paper", PAPERS, LETTER_COUNTRIES.test(navigator.language) ? "letter" : "a4"),
      field("Ink", "low_ink", INKS, "false"),
      status,
    ),
    problem,
    buttonRow(closeButton("Close"), go),
  );
}

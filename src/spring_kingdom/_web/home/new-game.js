/** The new-game form. */

import { api, Refusal } from "../net/http.js";
import { closeButton, openDialog } from "../ui/dialog.js";
import { capitalised, fill, h } from "../ui/dom.js";
import { choices } from "../ui/fields.js";
import { EDITIONS } from "./editions.js";
import { OptionsPanel } from "./options.js";
import { compileProgress } from "./progress.js";
import { SeatsPanel } from "./seats.js";
import { enterTable } from "./start.js";

/** @import { NewTable, Options } from "../net/protocol.js" */

const SETUPS = [
  { value: "quick", label: "Quick setup", help: "A fair island is laid out for you." },
  { value: "played", label: "Build the island", help: "Take turns laying tiles and castles." },
];

export async function openNewGame() {
  /** @type {Options} */
  const catalogue = await api("GET", "/api/options");
  if (document.querySelector("dialog[open]")) return;
  openDialog("New game", newGameForm(catalogue)).classList.add("new-game");
}

/** @param {Options} catalogue */
function newGameForm(catalogue) {
  const options = new OptionsPanel(catalogue);
  const seats = new SeatsPanel(catalogue, (players) => options.choose("players", players));
  let setup = "quick";

  const editions = catalogue.editions.map((value) => ({
    value,
    label: capitalised(value),
    help: EDITIONS[value]?.blurb,
  }));
  const problem = h("p", { class: "alert", role: "alert" });
  const start = h("button", { class: "button primary" }, "Start the game");

  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    fill(problem);
    /** @type {NewTable} */
    const table = { rules: options.rules(), seats: seats.read(), quick_setup: setup === "quick" };
    await enterTable(start, () => api("POST", "/api/tables", table)).catch((error) => {
      if (!(error instanceof Refusal)) throw error;
      fill(problem, options.relabel(error.message));
    });
  }

  return h(
    "form",
    // The server judges the values: the browser cannot point at a field that is folded away.
    { onsubmit, novalidate: true },
    choices("Edition", editions, options.edition, (value) => options.choose("edition", value)),
    seats.element,
    choices("Setup", SETUPS, setup, (value) => {
      setup = value;
    }),
    options.element,
    h(
      "footer",
      {},
      compileProgress(),
      problem,
      h("div", { class: "actions" }, closeButton("Cancel"), start),
    ),
  );
}

/** The new-game form. */

import { api, Refusal } from "../net/http.js";
import { shareRules } from "../online/rule-sets.js";
import { closeButton, openDialog } from "../ui/dialog.js";
import { button, capitalised, fill, h } from "../ui/dom.js";
import { choices, dropDown, pick } from "../ui/fields.js";
import { chooseFile } from "../ui/files.js";
import { toast } from "../ui/toast.js";
import { EDITIONS } from "./editions.js";
import { OptionsPanel } from "./options.js";
import { compileProgress } from "./progress.js";
import { SeatsPanel } from "./seats.js";
import { enterTable } from "./start.js";

/** @import { NewTable, Options, Rules } from "../net/protocol.js" */

const SETUPS = [
  { value: "quick", label: "Quick setup", help: "A fair island is laid out for you." },
  { value: "played", label: "Build the island", help: "Take turns laying tiles and castles." },
];
const TIMERS = [
  { value: "0", label: "No limit" },
  { value: "30", label: "30 seconds" },
  { value: "60", label: "1 minute" },
  { value: "120", label: "2 minutes" },
  { value: "300", label: "5 minutes" },
];
const HELP = [
  { value: "null", label: "Against bots" },
  { value: "true", label: "On" },
  { value: "false", label: "Off" },
];

export async function openNewGame({ online = false } = {}) {
  const form = new NewGameForm(await api("GET", "/api/options"), online);
  document.querySelector(".new-game")?.remove(); // the first half of a double click
  openDialog("New game", form.element).classList.add("new-game");
  return form;
}

/** @param {URLSearchParams} query a shared link's */
export async function openSharedRules(query) {
  history.replaceState(null, "", "/");
  // Some messaging apps add their own words to every link.
  for (const name of [...query.keys()]) if (/^utm_|clid$/.test(name)) query.delete(name);
  const form = await openNewGame();
  await form.load("the link", api("GET", `/api/rules?${query}`));
}

class NewGameForm {
  #options;
  #seats;
  #editions;
  #setup = "quick";
  #turnSeconds = 0;
  #help = dropDown({}, HELP, "null", () => {});
  #problem = h("p", { class: "alert", role: "alert" });
  #start = h("button", { class: "button primary" }, "Start the game");

  /**
   * @param {Options} catalogue
   * @param {boolean} online
   */
  constructor(catalogue, online) {
    const share = () => this.#attempt(shareRules(this.#options.rules()));
    const open = () => chooseFile((file) => this.load(file.name, api("POST", "/api/rules", file)));
    const tools = [button("Share or save…", share, "small"), button("Open a file…", open, "small")];
    this.#options = new OptionsPanel(catalogue, ...tools);
    this.#seats = new SeatsPanel(catalogue, online, (n) => this.#options.choose("players", n));
    const editions = catalogue.editions.map((value) => ({
      value,
      label: capitalised(value),
      help: EDITIONS[value]?.blurb,
    }));
    this.#editions = choices("Edition", editions, this.#options.edition, (value) =>
      this.#options.choose("edition", value),
    );
    const buttons = h("div", { class: "actions" }, closeButton("Cancel"), this.#start);
    this.element = h(
      "form",
      // The server judges the values: the browser cannot point at a field that is folded away.
      {
        onsubmit: (event) => this.#submit(event),
        oninput: () => fill(this.#problem),
        novalidate: true,
      },
      this.#editions,
      this.#seats.element,
      choices("Setup", SETUPS, this.#setup, (value) => {
        this.#setup = value;
      }),
      timerField((seconds) => {
        this.#turnSeconds = seconds;
      }),
      helpField(this.#help),
      this.#options.presets,
      this.#options.element,
      h("footer", {}, compileProgress(), this.#problem, buttons),
    );
  }

  /**
   * Fill in a rule set once the server has checked it. A bad one leaves the form as it was.
   * @param {string} source
   * @param {Promise<{ rules: Rules }>} checked
   */
  load(source, checked) {
    const adopted = checked.then(({ rules }) => {
      pick(this.#editions, rules.edition);
      pick(this.#seats.element, `${rules.players}`);
      this.#options.adopt(rules);
      toast(`Rules taken from ${source}.`);
    });
    return this.#attempt(adopted, (message) => `Nothing was taken from ${source}. ${message}`);
  }

  /** @param {SubmitEvent} event */
  #submit(event) {
    event.preventDefault();
    /** @type {NewTable} */
    const table = {
      rules: this.#options.rules(),
      seats: this.#seats.read(),
      quick_setup: this.#setup === "quick",
      turn_seconds: this.#turnSeconds || null,
      help: JSON.parse(this.#help.value),
    };
    this.#attempt(enterTable(this.#start, () => api("POST", "/api/tables", table)));
  }

  /**
   * @param {Promise<unknown>} request
   * @param {(message: string) => string} word turns a refusal into what the form says
   */
  async #attempt(request, word = (message) => this.#options.relabel(message)) {
    fill(this.#problem);
    await request.catch((error) => {
      if (!(error instanceof Refusal)) throw error;
      fill(this.#problem, word(error.message));
    });
  }
}

/** @param {(seconds: number) => void} onChoose */
function timerField(onChoose) {
  const help = h("span", { class: "help" }, "When time runs out, a bot plays that turn.");
  const list = dropDown({}, TIMERS, "0", (value) => onChoose(Number(value)));
  return h("label", { class: "turn-timer" }, h("span", {}, "Turn timer", help), list);
}

/** @param {HTMLSelectElement} list */
function helpField(list) {
  const help = h("span", { class: "help" }, "Advice when you ask, and warnings of danger.");
  return h("label", { class: "turn-timer" }, h("span", {}, "Hints", help), list);
}

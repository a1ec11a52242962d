/** The new-game form. */

import { address } from "../net/address.js";
import { api } from "../net/api.js";
import { site } from "../net/site.js";
import { buttonRow, closeButton, openDialog } from "../ui/dialog.js";
import { capitalised, fill, h } from "../ui/dom.js";
import { choices, chosenIn, dropDown, pick } from "../ui/fields.js";
import { Draft } from "../ui/memory.js";
import { toast } from "../ui/toast.js";
import { catalogue, loadCatalogue, UNDER_TEST } from "./catalogue.js";
import { EDITIONS } from "./editions.js";
import { cleared, OptionsPanel, recalled } from "./options.js";
import { SeatsPanel } from "./seats.js";
import { compileProgress, enterTable } from "./start.js";

/** @import { NewTable } from "../net/protocol.js" */
/** @import { Chosen } from "./options.js" */
/** @import { Filled } from "./seats.js" */
/** @typedef {Chosen & { isPlayed?: boolean, published?: string }} Left */

const PUBLISHED = site?.rules ? JSON.stringify(site.rules) : undefined;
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
  await loadCatalogue();
  const form = new NewGameForm(online);
  document.querySelector(".new-game")?.remove(); // the first half of a double click
  openDialog("New game", form.element).classList.add("new-game");
  return form;
}

/** @param {URLSearchParams} query a shared link's */
export async function openSharedRules(query) {
  history.replaceState(null, "", address());
  // Some messaging apps add their own words to every link.
  for (const name of [...query.keys()]) if (/^utm_|clid$/.test(name)) query.delete(name);
  const form = await openNewGame();
  await form.load("the link", api.checkRules(query));
}

class NewGameForm {
  #options;
  #seats;
  #editions;
  /** @type {Draft<Left>} */
  #rulesDraft = new Draft("new-game");
  /** @type {Draft<{ seats: Filled[], setup: string, timer: string, help: string }>} */
  #tableDraft;
  #setup;
  #timer;
  #help;
  #start = h("button.button.primary", "Start the game");

  /** @param {boolean} online */
  constructor(online) {
    /** @param {File} file */
    const open = (file) => this.load(file.name, api.readRules(file));
    this.#tableDraft = new Draft(online ? "online-table" : "table");
    const left = this.#tableDraft.read();
    this.#setup = choices("Setup", SETUPS, left?.setup ?? "quick");
    this.#timer = dropDown({}, TIMERS, left?.timer ?? "0");
    this.#help = dropDown({}, HELP, left?.help ?? "null");
    this.#options = new OptionsPanel(this.#rulesDraft.key, open);
    /** @type {Left} */
    const draft = this.#rulesDraft.read() ?? this.#options.chosen;
    const { isPlayed, published, ...chosen } = draft;
    this.#options.restore(recalled(chosen));
    // A form that was left half-way must not hide rules that have been published since.
    if (site?.rules && (isPlayed || published !== PUBLISHED)) {
      const { edition, players } = site.rules;
      const fresh = { edition, players: Number(players), preset: UNDER_TEST };
      this.#options.restore({ ...cleared(this.#options.chosen), ...fresh });
    }
    this.#options.onChange = () => {
      this.#rulesDraft.keep({ ...this.#options.chosen, published: PUBLISHED });
      this.#follow();
    };
    const seated = { players: this.#options.chosen.players, seats: left?.seats ?? [] };
    this.#seats = new SeatsPanel(online, seated, (n) => this.#options.choose("players", n));
    this.#follow();
    const editions = catalogue.editions.map((value) => ({
      value,
      label: capitalised(value),
      help: EDITIONS[value]?.blurb,
    }));
    this.#editions = choices("Edition", editions, this.#options.edition, (value) =>
      this.#options.choose("edition", value),
    );
    const buttons = buttonRow(closeButton("Cancel"), this.#start);
    this.element = h(
      "form",
      // The server judges the values: the browser cannot point at a field that is folded away.
      {
        onsubmit: () => this.#submit(),
        oninput: () => {
          fill(this.#options.problem);
          this.#edited();
        },
        onchange: () => this.#edited(),
        novalidate: true,
      },
      this.#editions,
      this.#seats.element,
      this.#setup,
      listField("Turn timer", "When time runs out, a bot plays that turn.", this.#timer),
      listField("Hints", "Advice when you ask, and warnings of danger.", this.#help),
      this.#options.presets,
      this.#options.element,
      h("footer", compileProgress(), this.#options.problem, buttons),
    );
  }

  /**
   * Fill in a rule set once the server has checked it. A bad one leaves the form as it was.
   * @param {string} source
   * @param {Promise<{ rules: Rules }>} checked
   */
  load(source, checked) {
    this.#start.disabled = true; // or a quick press would start a game by the rules before
    const enable = () => {
      this.#start.disabled = false;
    };
    checked.then(enable, enable);
    const adopted = checked.then(({ rules }) => {
      pick(this.#editions, rules.edition);
      pick(this.#seats.element, `${rules.players}`);
      this.#options.adopt(rules);
      this.#options.reveal();
      toast(`Rules taken from ${source}.`);
    });
    return this.#options.attempt(
      adopted,
      ({ message }) => `Nothing was taken from ${source}. ${message}`,
    );
  }

  /** What is on offer depends on the rules. */
  #follow() {
    const rules = this.#options.rules();
    this.#seats.offerFor(rules);
    this.#setup.hidden = Boolean(rules.island);
  }

  #submit() {
    /** @type {NewTable} */
    const table = {
      rules: this.#options.rules(),
      seats: this.#seats.read(),
      quick_setup: chosenIn(this.#setup) === "quick",
      turn_seconds: Number(this.#timer.value) || null,
      help: JSON.parse(this.#help.value),
    };
    const start = async () => {
      const created = await api.createTable(table);
      // The next game starts from the usual rules, with these changes one click away.
      this.#rulesDraft.keep({ ...cleared(this.#options.chosen), players: 2, isPlayed: true });
      this.#tableDraft.keep(null);
      return created;
    };
    this.#options.attempt(enterTable(this.#start, start));
  }

  #edited() {
    const [setup, timer, help] = [chosenIn(this.#setup), this.#timer.value, this.#help.value];
    this.#tableDraft.keep({ seats: this.#seats.filled(), setup, timer, help });
  }
}

/**
 * @param {string} label
 * @param {string} help
 * @param {HTMLSelectElement} list
 */
function listField(label, help, list) {
  const words = h("span", label, h("span.help", help));
  return h("label.turn-timer", words, list);
}

/** The dialog in which a rule set is made or changed. */

import { catalogue } from "../home/catalogue.js";
import { OptionsPanel, recalled } from "../home/options.js";
import { api } from "../net/api.js";
import { buttonRow, closeButton, openDialog } from "../ui/dialog.js";
import { button, capitalised, fill, h } from "../ui/dom.js";
import { choices, pick } from "../ui/fields.js";
import { Draft } from "../ui/memory.js";
import { changesOf, gameOf, LONGEST_NAME } from "./words.js";

/**
 * @param {{ rules: Rules, id?: string, name?: string }} from with an id, it is changed in place
 * @param {string[]} taken the other rule sets' names
 * @param {(saved: SavedRules) => void} onSaved
 */
export function openEditor(from, taken, onSaved) {
  const { edition, players, ...changes } = from.rules;
  /** @type {Draft<{ chosen: import("../home/options.js").Chosen, name: string }>} */
  const draft = new Draft(`rule-set.${from.id ?? JSON.stringify(changes)}`);
  /** @param {{ rules: Rules }} checked */
  const adopt = ({ rules }) => {
    game.follow(rules);
    panel.adopt(rules);
  };
  /** @type {OptionsPanel} */
  const panel = new OptionsPanel(draft.key, (file) =>
    panel.attempt(api.readRules(file).then(adopt)),
  );
  const { problem } = panel;
  panel.adopt(from.rules);
  const untouched = panel.chosen;
  const unsaved = draft.read();
  if (unsaved) panel.restore(recalled(unsaved.chosen));
  const game = gameFields(panel.rules(), (option, value) => panel.choose(option, value));
  panel.element.open = true;

  /** @param {Rules} rules */
  const usualName = (rules) => {
    const words = changesOf(rules).join(", ") || gameOf(rules);
    const stem = words.length > LONGEST_NAME - 5 ? `${words.slice(0, LONGEST_NAME - 6)}…` : words;
    const isFree = (/** @type {string} */ name) =>
      taken.every((other) => other.toLowerCase() !== name.toLowerCase());
    let name = stem;
    for (let n = 2; !isFree(name); n++) name = `${stem} (${n})`;
    return name;
  };
  // A name that only described the changes goes on describing them.
  const value = from.name === usualName(from.rules) ? "" : (from.name ?? "");
  const placeholder = "Named after its changes, unless you type one";
  const name = h("input", { value: unsaved?.name ?? value, placeholder, maxlength: LONGEST_NAME });

  const keep = () => {
    const now = { chosen: panel.chosen, name: name.value };
    const isUntouched = JSON.stringify(now) === JSON.stringify({ chosen: untouched, name: value });
    draft.keep(isUntouched ? null : now);
  };
  panel.onChange = keep;
  name.addEventListener("input", keep);
  const discard = () => {
    name.value = value;
    game.follow(from.rules);
    panel.restore(untouched);
    recovered.remove();
    name.focus();
  };
  const recovered = h(
    "p.recovery.split.callout",
    h("span.help", "This is as you left it, with changes that are not saved."),
    button("Discard them", discard, "small"),
  );

  const submit = h("button.button.primary", "Save");
  const save = async () => {
    const rules = panel.rules();
    const body = { name: name.value.trim() || usualName(rules), rules };
    const request = api.lab.saveRuleSet(body, from.id).then((saved) => {
      draft.keep(null);
      dialog.close();
      onSaved(saved);
    });
    submit.disabled = true;
    await panel.attempt(request);
    submit.disabled = false;
  };
  const dialog = openDialog(
    from.id ? "Change the rule set" : "New rule set",
    h(
      "form",
      { onsubmit: save, oninput: () => fill(problem), novalidate: true },
      game.element,
      h("label.field", "Name", name),
      unsaved && recovered,
      panel.presets,
      panel.element,
      h("footer", problem, buttonRow(closeButton("Cancel"), submit)),
    ),
  );
  dialog.classList.add("new-game");
}

/**
 * Choosing an edition and a number of players.
 * @param {Rules} rules
 * @param {(name: string, value: Value) => void} onChoose
 */
export function gameFields(rules, onChoose) {
  const { editions, options } = catalogue;
  const counts = options.find(({ name }) => name === "players")?.allowed ?? [];
  /** @param {Value[]} values */
  const cards = (values) => values.map((v) => ({ value: `${v}`, label: capitalised(`${v}`) }));
  const edition = choices("Edition", cards(editions), rules.edition, (v) => onChoose("edition", v));
  const players = choices("Players", cards(counts), `${rules.players}`, (v) =>
    onChoose("players", Number(v)),
  );
  return {
    element: h("div.game-fields", edition, players),
    /** @param {Rules} other */
    follow(other) {
      pick(edition, other.edition);
      pick(players, `${other.players}`);
    },
  };
}

/** Rule sets, bots and times, in words. */

import { catalogue } from "../home/catalogue.js";
import { shapesOf } from "../home/components.js";
import { valueWords } from "../home/option-words.js";
import { address, rulesQuery } from "../net/address.js";
import { botName } from "../play/sentences.js";
import { capitalised, h } from "../ui/dom.js";
import { tilePicture } from "../ui/tile-picture.js";
import { report } from "../ui/toast.js";

export const QUICK_BOT = "search:200";
export const LONGEST_NAME = 60;

/** @param {string} bots */
export const botsName = (bots) => (bots === QUICK_BOT ? "quick" : botName(bots));

/** @param {number} number */
export const figure = (number) => number.toLocaleString("en");

/** @param {number} number */
export const gamesOf = (number) => (number === 1 ? "1 game" : `${figure(number)} games`);

/** @param {{ edition: string, players?: unknown }} rules */
export const gameOf = ({ edition, players }) => `${capitalised(edition)} for ${players ?? 2}`;

/** @param {number} seconds */
export function roughly(seconds) {
  if (seconds < 50) return "under a minute";
  const minutes = Math.round(seconds / 60);
  if (minutes < 90) return minutes === 1 ? "about a minute" : `about ${minutes} minutes`;
  const hours = minutes / 60;
  if (hours >= 48) return `about ${Math.round(hours / 24)} days`;
  return `about ${hours < 10 ? Math.round(2 * hours) / 2 : Math.round(hours)} hours`;
}

/**
 * Each option that is not standard: "Reserve castles 3".
 * @param {Rules} rules
 */
export function changesOf(rules) {
  return [...catalogue.options, ...catalogue.components]
    .filter(({ name }) => name in rules && !["edition", "players", "grid"].includes(name))
    .map((option) => {
      if (option.name === "tiles") return "Own tiles";
      if (option.name === "island") return option.label;
      return `${option.label} ${valueWords(option, rules[option.name])}`;
    });
}

/**
 * Whether two rule sets are one, though either may spell out a default.
 * @param {Rules} one
 * @param {Rules} other
 */
export function isSame(one, other) {
  return [...catalogue.options, ...catalogue.components].every(({ name, defaults }) => {
    const [a, b] = [one, other].map((rules) => rules[name] ?? defaults[rules.edition]);
    return a === b;
  });
}

/**
 * The name that these rules are saved under, or their preset's.
 * @param {Rules} rules
 * @param {SavedRules[]} saved
 */
export function nameOf(rules, saved) {
  const own = saved.find((each) => each.rules && isSame(each.rules, rules));
  const preset = catalogue.presets.find(({ edition, players, options }) =>
    isSame({ edition, players, ...options }, rules),
  );
  return own?.name ?? `${preset ? capitalised(preset.name) : "A variant of"} ${gameOf(rules)}`;
}

/**
 * What a rule set's card says under its name.
 * @param {Rules} rules
 */
export function summaryOf(rules) {
  const changes = changesOf(rules);
  const pictures = rules.tiles || rules.island ? h("div") : null;
  if (pictures) {
    shapesOf(rules).then(({ grid, tiles }) => {
      pictures.append(...tiles.map(({ cells }) => tilePicture(cells, grid === "hex")));
    }, report);
  }
  return h(
    "div.rules-summary",
    h("p.help", gameOf(rules), changes.length === 0 && ", with no changes"),
    changes.length > 0 && h("ul.wrap", ...changes.map((change) => h("li", change))),
    pictures,
  );
}

/**
 * A link to the new-game form, with these rules filled in.
 * @param {NamedRules} ruleSet
 * @param {string} kind
 */
export function playLink({ name, rules }, kind) {
  const attributes = { class: `button ${kind}`, "aria-label": `Play ${name}` };
  return h("a", { ...attributes, href: address(`?${rulesQuery(rules)}`) }, "Play");
}

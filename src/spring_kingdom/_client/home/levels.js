/** The bots that are on offer, as choices in a form. */

import { api } from "../net/api.js";
import { capitalised } from "../ui/dom.js";

/** @import { LevelInfo } from "../net/protocol.js" */

/** @param {number} number */
export const levelName = (number) => `level:${number}`;

/**
 * @param {LevelInfo[]} levels
 * @param {string | null} bot either name of a level
 */
export const levelInfo = (levels, bot) =>
  levels.find(({ name, number }) => name === bot || (number && levelName(number) === bot));

/**
 * @param {LevelInfo} level
 * @returns {import("../ui/fields.js").Choice}
 */
export function levelChoice({ name, number, description: help }) {
  if (!number) return { value: name, label: `${capitalised(name)} bot`, help };
  const value = levelName(number);
  const word = name === value ? "" : `${capitalised(name)}. `;
  return { value, label: `Level ${number} bot`, help: word + help };
}

/**
 * The value of a bot's choice, if it is on offer.
 * @param {LevelInfo[]} levels
 * @param {string | null} bot
 */
export function choiceOf(levels, bot) {
  const level = levelInfo(levels, bot);
  return level && levelChoice(level).value;
}

/**
 * Those that can play these rules. Only the host's own bots may not, so usually nobody is asked.
 * @param {LevelInfo[]} levels
 * @param {Rules} rules
 */
export async function levelsFor(levels, rules) {
  if (!levels.some((level) => level.is_own)) return levels;
  // Rules that are wrong are explained when a game is begun with them.
  const able = await api.levels(rules).catch(() => null);
  return levels.filter(({ name }) => able?.levels.includes(name) ?? true);
}

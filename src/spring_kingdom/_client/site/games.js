/** The games that this browser keeps. Python writes their texts, and reads all but the summary. */

import { keysFrom, recall, remember, whenChanged } from "../ui/memory.js";

/** @import { Summary } from "../net/protocol.js" */

const PREFIX = "game.";

/** @type {Map<string, string>} each game as this page's Python last knew it */
const known = new Map();

/** @param {string} id */
export function loadGame(id) {
  known.set(id, recall(PREFIX + id));
  return known.get(id);
}

/**
 * Answers false, and saves nothing, if another tab has changed the game.
 * @param {string} id
 * @param {string} text none removes it
 */
export function saveGame(id, text) {
  if (recall(PREFIX + id) !== (known.get(id) ?? "")) return false;
  known.set(id, text);
  remember(PREFIX + id, text);
  return true;
}

/** @param {(id: string) => unknown} onChange */
export function onOtherTab(onChange) {
  whenChanged(() => {
    for (const [id, text] of known) if (recall(PREFIX + id) !== text) onChange(id);
  });
}

/**
 * Latest first. One that is damaged must not hide the others.
 * @returns {{ id: string, updated: number, summary: Summary }[]}
 */
export function storedGames() {
  const games = keysFrom(PREFIX).flatMap((key) => {
    try {
      const game = JSON.parse(recall(key));
      return Array.isArray(game.summary.seats) ? [game] : [];
    } catch {
      return [];
    }
  });
  return games.sort((one, other) => other.updated - one.updated);
}

export const summaries = () => storedGames().map(({ summary }) => summary);

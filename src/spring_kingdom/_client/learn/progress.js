/** Which lessons and puzzles this browser has solved, and which bots it has beaten. */

import { recall, remember } from "../ui/memory.js";

// Ids with spaces between them. The number is the format's version.
const SOLVED = "solved.1";

export const allSolved = () => recall(SOLVED).split(" ").filter(Boolean);

/** @param {string} id */
export const isSolved = (id) => allSolved().includes(id);

/** @param {string} id */
export function noteSolved(id) {
  if (!isSolved(id)) remember(SOLVED, [...allSolved(), id].join(" "));
}

/** @param {Chapter[]} chapters */
export function tally(chapters) {
  const all = chapters.flatMap(({ exercises }) => exercises);
  return { solved: all.filter(({ id }) => isSolved(id)).length, total: all.length };
}

/** A newcomer is invited to the lessons, until they have learnt the basics or finished a game. */
export const isNewcomer = () => !recall("knows-rules");

export const noteKnowsRules = () => remember("knows-rules", "yes");

/** @param {string} key */
const storedLevel = (key) => Number(/^\d{1,2}$/.exec(recall(key))?.[0] ?? 0);

export const highestBeaten = () => storedLevel("beaten");

/** @param {number} level */
export const noteBeaten = (level) => remember("beaten", `${Math.max(level, highestBeaten())}`);

/** The level to play next. */
export const suggestedLevel = () => storedLevel("level") || 1;

/** @param {number} level */
export const suggestLevel = (level) => remember("level", `${level}`);

/** Which lessons and puzzles this browser has solved. */

import { recall, remember } from "../ui/memory.js";

// Ids with spaces between them. The number is the format's version.
const SOLVED = "solved.1";

/** @param {string} id */
export const isSolved = (id) => recall(SOLVED).split(" ").includes(id) || thisVisit.has(id);

/** @type {Set<string>} for a browser that stores nothing */
const thisVisit = new Set();

/** @param {string} id */
export function noteSolved(id) {
  if (!isSolved(id)) remember(SOLVED, `${recall(SOLVED)} ${id}`.trim());
  thisVisit.add(id);
}

/** @param {Chapter[]} chapters */
export function tally(chapters) {
  const all = chapters.flatMap(({ exercises }) => exercises);
  return { solved: all.filter(({ id }) => isSolved(id)).length, total: all.length };
}

/** A newcomer is invited to the lessons, until they have learnt the basics or finished a game. */
export const isNewcomer = () => !recall("knows-rules");

export const noteKnowsRules = () => remember("knows-rules", "yes");

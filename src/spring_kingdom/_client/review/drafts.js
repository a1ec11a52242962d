/** The editor's changes to the latest positions, which this browser keeps. */

import { recall, remember } from "../ui/memory.js";

/** @import { Edits } from "./review.js" */

const KEY = "what-if";
const POSITIONS = 20;
const VERSIONS = 30; // of one position, for Undo

/** @returns {[position: string, versions: Edits[]][]} the latest last */
const drafts = () => JSON.parse(recall(KEY) || "[]");

/** @param {string} position */
export function keptVersions(position) {
  return new Map(drafts()).get(position) ?? [];
}

/**
 * @param {string} position
 * @param {Edits[]} versions
 */
export function keepVersions(position, versions) {
  const kept = drafts().filter(([other]) => other !== position);
  if (versions.length > 0) kept.push([position, versions.slice(-VERSIONS)]);
  remember(KEY, JSON.stringify(kept.slice(-POSITIONS)));
}

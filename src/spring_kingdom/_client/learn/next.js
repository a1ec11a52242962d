/** Where to go after a lesson or puzzle: the next one, and in the end a game. */

import { enterTable, soloTable } from "../home/start.js";
import { address } from "../net/address.js";
import { site } from "../net/site.js";
import { action } from "../play/widgets.js";
import { linkButton } from "../ui/dom.js";
import { report } from "../ui/toast.js";
import { isSolved, suggestedLevel } from "./progress.js";

/** @import { Waiting } from "./waiting.js" */

/** @param {string | null} edition */
function playButton(edition) {
  const published = [null, site?.rules?.edition].includes(edition) && site?.rules;
  const table = () => soloTable(published || { edition: edition ?? "coast" });
  const label = published ? "Play the rules under test" : `Play the level ${suggestedLevel()} bot`;
  const made = action(label, () => enterTable(made, table).catch(report), "primary");
  return made;
}

/**
 * @param {Chapter[]} chapters
 * @param {Chapter} chapter
 * @param {number} index in the chapter
 * @param {Waiting | null} waiting
 */
export function afterLesson(chapters, chapter, index, waiting) {
  const later = chapters.slice(chapters.indexOf(chapter) + 1);
  const wanted = later.find(({ edition }) => edition === waiting?.edition) ?? later[0];
  // The chapter of an edition ends in a game of it.
  const next = chapter.exercises[index + 1] ?? (chapter.edition ? null : wanted?.exercises[0]);
  if (next) return [linkButton("Next lesson", `#${next.id}`, "primary")];
  if (waiting) return [linkButton("Back to your table", waiting.address, "primary")];
  return [
    playButton(chapter.edition),
    wanted
      ? linkButton(`Learn ${wanted.title}`, `#${wanted.exercises[0].id}`)
      : linkButton("Puzzles", address("puzzles")),
  ];
}

/**
 * The next puzzle that is unsolved, going round to the first.
 * @param {Chapter[]} chapters
 * @param {string} id
 */
export function afterPuzzle(chapters, id) {
  const all = chapters.flatMap(({ exercises }) => exercises);
  const at = all.findIndex((each) => each.id === id);
  const next = [...all.slice(at + 1), ...all.slice(0, at)].find((each) => !isSolved(each.id));
  return [
    next
      ? linkButton("Next puzzle", `#${next.id}`, "primary")
      : linkButton("All solved! Home", address(), "primary"),
  ];
}

/** The card above the board, which teaches and says how it went, and the list beside it. */

import { address } from "../net/address.js";
import { addTab, closePanel } from "../play/panel.js";
import { refill, written } from "../play/widgets.js";
import { byId, fill, h, icon, linkButton } from "../ui/dom.js";
import { isSolved, tally } from "./progress.js";

/** @import { Exercise } from "./exercises.js" */

const notices = byId("slot-notices");
const place = h("p.coach-place.fine");
const title = h("h2", { id: "coach-title" });
const tools = h("div.coach-tools");
const words = h("div.coach-words", { role: "status" });
const top = h("div.coach-top.split", h("div", place, title), tools);
const card = h("section.coach.card", { "aria-labelledby": title.id }, top, words);

// Only the words are to be read out as they change, and not the buttons.
notices.removeAttribute("role");
// This card changes only when the learner presses something.
notices.removeAttribute("data-sudden");

/**
 * A line with its stresses, and an emblem beside each suit that is stressed.
 * @param {string} line
 */
function stressed(line) {
  return line.split("*").flatMap((part, index) => {
    if (index % 2 === 0) return written(part);
    const suited = part.split(/\b(sword|shield|bow)\b/i).map((word, at) => {
      const emblem = at % 2 === 1 && icon(`unit-1-${word.toLowerCase()}`);
      return emblem ? h("span.suit", emblem, word) : word;
    });
    return [h("strong", ...suited)];
  });
}

/**
 * @param {string} where the chapter, and the place in it
 * @param {string} name
 */
export function showTitle(where, name) {
  fill(place, where);
  fill(title, name);
  document.title = `${name} · Spring Kingdom`;
  if (!card.isConnected) notices.append(card);
}

/**
 * @param {ExerciseStatus} status
 * @param {Child[]} buttons
 * @param {string} [hint]
 */
export function showWords({ verdict, text, marked }, buttons, hint) {
  card.dataset.verdict = verdict;
  const lines = [
    ...text.split("\n").map((line) => h("p", ...stressed(line))),
    hint && h("p.coach-hint", "Hint: ", ...written(hint)),
    marked.length > 0 && h("p.visually-hidden", `Marked: ${marked.join(", ")}.`),
  ];
  const said = h("div", ...lines);
  if (said.textContent !== words.textContent) fill(words, said);
  refill(tools, ...buttons);
}

/**
 * The panel's list, with a tick on those that are solved.
 * @param {"Lessons" | "Puzzles"} label
 * @param {Chapter[]} chapters
 * @returns {(current: string) => void} draws the list again
 */
export function addList(label, chapters) {
  const element = h("div", { class: `exercises ${label.toLowerCase()}` });
  const other = label === "Lessons" ? "Puzzles" : "Lessons";
  addTab(label, element);
  const page = /** @type {HTMLElement} */ (element.parentElement);
  // Not scrollIntoView, which would also pull the screen towards a phone's closed panel.
  const reveal = () => {
    const shown = page.getBoundingClientRect();
    const current = element.querySelector("[aria-current=true]")?.getBoundingClientRect();
    if (current && (current.top < shown.top || current.bottom > shown.bottom)) {
      page.scrollTop += current.top - shown.top - shown.height / 2;
    }
  };
  new ResizeObserver(reveal).observe(page);
  // On a phone the panel lies over the board.
  element.addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.closest("a")) closePanel();
  });

  /**
   * @param {Exercise} exercise
   * @param {string} current
   */
  const item = ({ id, title }, current) => {
    const attributes = {
      href: `#${id}`,
      class: isSolved(id) && "solved",
      "data-key": id,
      "aria-current": id === current,
      "aria-label": isSolved(id) ? `${title}, solved` : title,
    };
    return h("li", h("a.row", attributes, label === "Puzzles" ? title.split(" ")[1] : title));
  };
  return (current) => {
    const sections = chapters.map((chapter) => {
      const { solved, total } = tally([chapter]);
      const heading = h("h3", chapter.title, h("span", `${solved} of ${total}`));
      const items = chapter.exercises.map((exercise) => item(exercise, current));
      return total > 0 && h("section", heading, h("ol", ...items));
    });
    const href = address(other === "Lessons" ? "learn" : "puzzles");
    const across = !location.search && linkButton(other, href, "small");
    const daily = label === "Puzzles" && linkButton("Puzzle of the day", "#today", "small");
    refill(element, daily, ...sections, across);
    reveal();
  };
}

/** The panel's list of lessons or puzzles, with a tick on those that are solved. */

import { address } from "../net/address.js";
import { addTab, closePanel } from "../play/panel.js";
import { refill } from "../play/widgets.js";
import { h, linkButton } from "../ui/dom.js";
import { isSolved, tally } from "./progress.js";

/** @import { Exercise } from "./exercises.js" */

/**
 * @param {"Lessons" | "Puzzles"} label
 * @param {Chapter[]} chapters
 * @returns {(current: string) => void} draws the list again
 */
export function addList(label, chapters) {
  const element = h("div", { class: `exercises ${label.toLowerCase()}` });
  const other = label === "Lessons" ? "Puzzles" : "Lessons";
  addTab(label, element);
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
    refill(element, ...sections, across);
  };
}

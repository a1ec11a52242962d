/** Home's ways to the lessons and the puzzles. */

import { isNewcomer, noteKnowsRules, tally } from "../learn/progress.js";
import { api } from "../net/api.js";
import { byId, fill } from "../ui/dom.js";

export function inviteNewcomer() {
  if (document.querySelector(".game.over")) noteKnowsRules();
  byId("newcomer").hidden = !isNewcomer();
}

export async function showLearning() {
  const catalogue = await api.exercises.catalogue();
  for (const kind of /** @type {const} */ (["lessons", "puzzles"])) {
    const { solved, total } = tally(catalogue[kind]);
    fill(byId(`${kind}-solved`), solved > 0 && `${solved} of ${total}`);
  }
}

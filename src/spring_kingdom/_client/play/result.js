/** The end of the game. It takes the place of the hand, so that the board stays in view. */

import { byId, fill, h, reducedMotion } from "../ui/dom.js";
import { written } from "./widgets.js";

/** @import { State } from "./state.js" */

const PETALS = 36;

/** @param {State} state */
export function showResult(state) {
  const { result } = state.scene;
  byId("result").hidden = !result;
  byId("controls").hidden = Boolean(result);
  if (!result) return;
  fill(byId("result-text"), ...written(state, result.text));
}

/** Blossom falls once over the island. */
export function celebrate() {
  if (reducedMotion.matches) return;
  for (let index = 0; index < PETALS; index++) {
    const petal = h("span", { class: "petal" });
    const across = (index * 100) / PETALS;
    const fall = [
      { translate: `${across - 10}vw -5vh`, rotate: "0turn" },
      { translate: `${across + 15 * Math.random()}vw 105vh`, rotate: `${1 + Math.random()}turn` },
    ];
    const timing = { duration: 2200 + 1400 * Math.random(), delay: 1200 * Math.random() };
    document.body.append(petal);
    petal.animate(fall, timing).onfinish = () => petal.remove();
  }
}

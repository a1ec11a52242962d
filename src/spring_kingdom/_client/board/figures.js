/** Castles and units. Those that come, go or move are animated. */

import { groupAt } from "../play/state.js";
import { svg } from "../ui/dom.js";
import { readingOrder } from "./geometry.js";
import { picture, placed, token, unitsOf } from "./pieces.js";

const ARRIVE = [
  { transform: "translateY(-36px) scale(1.35)", opacity: 0 },
  { transform: "scale(0.94)", opacity: 1, offset: 0.7 },
  { transform: "none" },
];
const LEAVE = [{ transform: "none" }, { transform: "scale(1.5) rotate(25deg)", opacity: 0 }];
const TIMING = { duration: 340, easing: "ease-out" };

/**
 * A figure is known by its key from one position to the next, so that only changes are animated.
 * @typedef {{ key: string, space: string, picture: SVGElement }} Figure
 */

/**
 * @param {Scene} scene
 * @returns {Figure[]}
 */
export function castleFigures(scene) {
  return scene.castles.map((space) => {
    const holder = groupAt(scene, space);
    return { key: space, space, picture: picture(holder ? `castle-${holder.seat}` : "castle") };
  });
}

/**
 * @param {Scene} scene
 * @returns {Figure[]}
 */
export function unitFigures(scene) {
  return unitsOf(scene).map((piece) => ({
    key: `${piece.space} ${piece.seat} ${piece.suit}`,
    space: piece.space,
    picture: token(piece, scene),
  }));
}

export class Figures {
  /** @type {Map<string, { space: string, holder: SVGGElement, body: SVGGElement }>} */
  #shown = new Map();

  /** @param {string} className */
  constructor(className) {
    this.layer = svg("g", { class: className });
  }

  /**
   * @param {Layout} layout
   * @param {Figure[]} figures
   * @param {{ from: Map<string, string> } | null} motion null for none; `from` gives the origin of what moved
   */
  show(layout, figures, motion) {
    const gone = this.#shown;
    this.#shown = new Map();
    figures.sort((a, b) => readingOrder(layout.centres[a.space], layout.centres[b.space]));
    for (const { key, space, picture } of figures) {
      const old = gone.get(key);
      gone.delete(key);
      const body = old?.body ?? svg("g");
      const holder = placed(layout.centres[space], "figure", body);
      body.replaceChildren(picture);
      old?.holder.remove();
      this.layer.append(holder);
      this.#shown.set(key, { space, holder, body });
      if (motion && !old) body.animate(arrival(layout, space, motion.from.get(space)), TIMING);
    }
    const moved = [...(motion?.from.values() ?? [])];
    for (const { space, holder, body } of gone.values()) {
      if (motion && !moved.includes(space)) {
        body.animate(LEAVE, TIMING).onfinish = () => holder.remove();
      } else {
        holder.remove();
      }
    }
  }
}

/**
 * @param {Layout} layout
 * @param {string} space
 * @param {string | undefined} origin
 */
function arrival(layout, space, origin) {
  if (!origin) return ARRIVE;
  const [[x, y], [fromX, fromY]] = layout.points([space, origin]);
  return [{ transform: `translate(${fromX - x}px, ${fromY - y}px)` }, { transform: "none" }];
}

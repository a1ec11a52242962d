/** The position: ground, groups, castles, units, and the counts that the board does for you. */

import { groupAt } from "../play/state.js";
import { svg } from "../ui/dom.js";
import { plus, readingOrder, skeleton, turned } from "./geometry.js";

/** @import { Piece } from "../play/scene.js" */

/**
 * A picture from the sprite.
 * @param {string} name
 * @param {XY} [at]
 */
export function picture(name, [x, y] = [0, 0], scale = 1) {
  const transform = `translate(${x} ${y}) scale(${scale})`;
  return svg("use", { href: `#${name}`, transform });
}

/**
 * A group whose origin is a point.
 * @param {XY} at
 * @param {string} className
 * @param {Node[]} children
 */
export function placed([x, y], className, ...children) {
  return svg("g", { class: className, transform: `translate(${x} ${y})` }, ...children);
}

/** @param {Layout} layout */
export function ground({ island, angle }) {
  return [
    ...island.layers.map(({ attributes, drop }) =>
      svg("path", { ...attributes, transform: `translate(0 ${drop}) rotate(${angle})` }),
    ),
    ...island.ornaments.map(([name, x, y]) => picture(name, turned([x, y], angle))),
  ];
}

/**
 * One outlined shape over some spaces.
 * @param {XY[]} points
 * @param {string} className
 * @param {number} seat
 */
export function plate(points, className, seat) {
  const d = skeleton(points);
  return svg(
    "g",
    { class: className, "data-seat": seat },
    ...["shadow", "edge", "face"].map((part) => svg("path", { class: part, d })),
  );
}

/**
 * A plate under each group, and roads that join the groups of an area.
 * @param {Layout} layout
 * @param {Scene} scene
 */
export function plates(layout, scene) {
  return [
    ...scene.areas.map(({ seat, spaces }) => plate(layout.points(spaces), "road", seat)),
    ...scene.groups.map(({ seat, spaces }) => plate(layout.points(spaces), "group", seat)),
  ];
}

/**
 * @param {Scene} scene
 * @returns {Piece[]}
 */
export function unitsOf(scene) {
  return scene.groups.flatMap(({ seat, suit, spaces }) =>
    spaces.map((space) => ({ space, seat, suit })),
  );
}

/**
 * On a castle a unit stands at the gate, so that the towers show.
 * @param {Piece} piece
 * @param {Scene} scene
 */
export function token({ space, seat, suit }, scene) {
  const name = `unit-${seat}-${suit}`;
  return scene.castles.includes(space) ? picture(name, [0, 15], 0.76) : picture(name);
}

/**
 * Group sizes with what a castle adds, threats and the castles that each area joins.
 * @param {Layout} layout
 * @param {Scene} scene
 * @param {number} goal
 */
export function counts(layout, scene, goal) {
  const badges = [];
  for (const { seat, spaces, defence, threats } of scene.groups) {
    const points = layout.points(spaces).sort(readingOrder);
    for (const point of points) {
      for (const [place, enemy] of threats.entries()) {
        const at = plus(point, [-31, -28 + 26 * place]);
        badges.push(placed(at, "threat", picture(`threat-${enemy}`, [0, 0], 0.42)));
      }
    }
    const added = defence - points.length;
    if (points.length > 1 || added > 0) {
      const units = points.length > 1 ? `${points.length}` : "";
      const half = added > 0 ? 19 + 9 * units.length : 16;
      // It grows away from the unit, whose suit must stay in sight.
      const at = plus(points[points.length - 1], [14 + half, 28]);
      const size = placed(
        at,
        "size",
        svg("rect", { x: -half, y: -16, width: 2 * half, height: 32, rx: 16 }),
        svg("text", units, added > 0 && svg("tspan", `+${added}`)),
      );
      size.dataset.seat = `${seat}`;
      badges.push(size);
    }
  }
  for (const { seat, castles } of scene.areas.filter((area) => area.castles.length > 1)) {
    const banner = placed(
      plus(layout.points(castles).sort(readingOrder)[0], [0, -47]),
      "banner",
      svg("rect", { x: -42, y: -16, width: 84, height: 32, rx: 16 }),
      picture("keep", [-23, 0], 0.24),
      svg("text", { x: 12 }, `${castles.length}/${goal}`),
    );
    banner.dataset.seat = `${seat}`;
    badges.push(banner);
  }
  return badges;
}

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

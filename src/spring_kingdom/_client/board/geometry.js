/** Plane geometry. Adjacent spaces are 100 apart. */

export const SPACING = 100;

/**
 * @param {XY} a
 * @param {XY} b
 */
export const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/**
 * @param {XY} a
 * @param {XY} b
 * @returns {XY}
 */
export const plus = (a, b) => [a[0] + b[0], a[1] + b[1]];

/**
 * @param {XY[]} points
 * @returns {XY}
 */
export function middle(points) {
  const [x, y] = points.reduce(plus);
  return [x / points.length, y / points.length];
}

/**
 * @param {XY} point
 * @param {number} degrees
 * @returns {XY}
 */
export function turned([x, y], degrees) {
  const [sin, cos] = [Math.sin((degrees * Math.PI) / 180), Math.cos((degrees * Math.PI) / 180)];
  return [Math.round(x * cos - y * sin), Math.round(x * sin + y * cos)];
}

/**
 * Top to bottom, then left to right.
 * @param {XY} a
 * @param {XY} b
 */
export const readingOrder = (a, b) => a[1] - b[1] || a[0] - b[0];

/**
 * @template T
 * @param {T[]} items
 * @param {(item: T) => number} cost
 */
export function least(items, cost) {
  return items.reduce((best, item) => (cost(item) < cost(best) ? item : best));
}

/**
 * Path data that joins adjacent centres: stroked wide and round, it is one shape.
 * @param {XY[]} points
 */
export function skeleton(points) {
  /** @type {(a: XY, b: XY) => boolean} */
  const adjacent = (a, b) => distance(a, b) < 1.1 * SPACING;
  // Four squares in a block would leave a pinhole between them.
  /** @type {(a: XY, b: XY) => boolean} */
  const acrossBlock = (a, b) =>
    distance(a, b) < 1.5 * SPACING &&
    points.filter((c) => adjacent(a, c) && adjacent(b, c)).length === 2;
  return points
    .flatMap((a, index) =>
      points
        .slice(index)
        .filter((b) => adjacent(a, b) || acrossBlock(a, b))
        .map((b) => `M${a} ${b}`),
    )
    .join("");
}

/**
 * @param {number} value
 * @param {number} low
 * @param {number} high
 */
export const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

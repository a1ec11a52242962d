/** Where an island's spaces fall once it is turned to suit the screen. */

import { recall, remember } from "../ui/memory.js";
import { least, plus, SPACING, turned } from "./geometry.js";

/** @typedef {{ left: number, top: number, width: number, height: number }} Box */

const SHORE = 78;
// Turning is disorienting, so it has to make the spaces this much bigger.
const WORTH_TURNING = 1.12;

/**
 * The box round some spaces and their shore.
 * @param {XY[]} points
 * @returns {Box}
 */
export function boxAround(points) {
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  const [left, top] = [Math.min(...xs) - SHORE, Math.min(...ys) - SHORE];
  return {
    left,
    top,
    width: Math.max(...xs) + SHORE - left,
    height: Math.max(...ys) + SHORE - top,
  };
}

/**
 * The scale at which a box fills a frame.
 * @param {Box} box
 * @param {Box} frame
 */
export function fitting(box, frame) {
  return Math.min(frame.width / box.width, frame.height / box.height);
}

/**
 * The turn, in degrees, that shows an island biggest.
 * @param {Island} island
 * @param {Box} frame
 * @param {number} current
 */
export function bestAngle(island, frame, current) {
  const points = Object.values(island.spaces);
  /** @param {number} angle */
  const scale = (angle) => fitting(boxAround(points.map((point) => turned(point, angle))), frame);
  const angles = island.corners.length === 6 ? [0, 30, -30, 60, -60, 90] : [0, 90];
  const best = least(angles, (angle) => -scale(angle));
  return scale(best) > scale(current) * WORTH_TURNING ? best : current;
}

/** @param {Island} island */
const outlineOf = (island) => `${Object.values(island.spaces)}`;

/**
 * Note how an island was turned, so that its review opens the way that it was played.
 * @param {Island} island
 * @param {number} angle
 */
export function keepAngle(island, angle) {
  remember("angle", `${angle} ${outlineOf(island)}`);
}

/** @param {Island} island */
export function lastAngle(island) {
  const [angle, outline] = recall("angle").split(" ");
  return outline === outlineOf(island) ? Number(angle) : 0;
}

export class Layout {
  /**
   * @param {Island} island
   * @param {number} angle
   */
  constructor(island, angle) {
    this.island = island;
    this.angle = angle;
    /** @type {Record<string, XY>} */
    this.centres = Object.fromEntries(
      Object.entries(island.spaces).map(([space, point]) => [space, turned(point, angle)]),
    );
  }

  /** @param {string[]} spaces */
  points(spaces) {
    return spaces.map((space) => this.centres[space]);
  }

  /**
   * The centre of a position on the grid, land or water.
   * @param {XY} cell
   * @returns {XY}
   */
  cell([q, r]) {
    return turned([q * SPACING + r * this.island.row[0], r * this.island.row[1]], this.angle);
  }

  /**
   * Path data for the edge of one space.
   * @param {XY} centre
   */
  outline(centre, scale = 1) {
    const corners = this.island.corners.map(([x, y]) => turned([x * scale, y * scale], this.angle));
    return `M${corners.map((corner) => plus(centre, corner)).join(" ")}Z`;
  }
}

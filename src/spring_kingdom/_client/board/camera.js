/** Fits the board into its frame, and zooms and pans within the board's edges. */

import { byId } from "../ui/dom.js";
import { clamp, distance, middle } from "./geometry.js";
import { fitting } from "./layout.js";

/** @import { Box } from "./layout.js" */

// In pixels to a board unit: a space is never fitted wider than 115 pixels, nor zoomed past 160.
const LARGEST_FIT = 1.15;
const LARGEST_ZOOM = 1.6;
export const ZOOM_STEP = 1.4;
// A finger wobbles by this many pixels without meaning to drag.
const SLOP = 9;

/** The part of the sea that nothing covers. */
export const frameBox = () => byId("frame").getBoundingClientRect();

export class Camera {
  #world;
  /** @type {Box} */
  #box = { left: 0, top: 0, width: 1, height: 1 };
  #zoom = 1;
  /** Pixels to a board unit. */
  scale = 1;
  /** @type {XY} the point of the board that is in the middle of the frame */
  #centre = [0, 0];
  onChange = () => {};

  /** @param {SVGGElement} world */
  constructor(world) {
    this.#world = world;
  }

  get zoomed() {
    return this.#zoom > 1;
  }

  /**
   * @param {Box} box
   * @param {boolean} glide
   */
  show(box, glide) {
    this.#box = box;
    this.#apply(glide);
  }

  reset() {
    this.#zoom = 1;
    this.#apply(true);
  }

  /** @param {XY} pixels */
  pan([dx, dy]) {
    this.#centre = [this.#centre[0] - dx / this.scale, this.#centre[1] - dy / this.scale];
    this.#apply(false);
  }

  /**
   * Zoom, keeping one point of the screen still.
   * @param {number} factor
   * @param {XY} [anchor]
   */
  zoomBy(factor, anchor) {
    const [x, y] = anchor ? this.toBoard(anchor) : this.#centre;
    const zoom = clamp(this.#zoom * factor, 1, LARGEST_ZOOM / this.#fit());
    const kept = this.#zoom / zoom;
    this.#centre = [x + (this.#centre[0] - x) * kept, y + (this.#centre[1] - y) * kept];
    this.#zoom = zoom;
    this.#apply(!anchor);
  }

  /**
   * Bring points of the board into the frame: by panning if that is enough, else by zooming out.
   * @param {XY[]} points
   */
  reveal(points) {
    const { left, right, top, bottom } = frameBox();
    const inFrame = () =>
      points
        .map((point) => this.toScreen(point))
        .every(([x, y]) => x > left && x < right && y > top && y < bottom);
    if (inFrame()) return;
    this.#centre = middle(points);
    this.#apply(true);
    if (!inFrame()) this.reset();
  }

  /**
   * @param {XY} point on the screen
   * @returns {XY}
   */
  toBoard([x, y]) {
    const [originX, originY] = this.toScreen([0, 0]);
    return [(x - originX) / this.scale, (y - originY) / this.scale];
  }

  /**
   * @param {XY} point on the board
   * @returns {XY}
   */
  toScreen([x, y]) {
    const frame = frameBox();
    return [
      frame.left + frame.width / 2 + (x - this.#centre[0]) * this.scale,
      frame.top + frame.height / 2 + (y - this.#centre[1]) * this.scale,
    ];
  }

  #fit() {
    return clamp(fitting(this.#box, frameBox()), 0.01, LARGEST_FIT);
  }

  /** @param {boolean} glide */
  #apply(glide) {
    const frame = frameBox();
    this.scale = this.#fit() * this.#zoom;
    const { left, top, width, height } = this.#box;
    const slack = [width - frame.width / this.scale, height - frame.height / this.scale];
    const [slackX, slackY] = slack.map((spare) => Math.max(0, spare / 2));
    const [middleX, middleY] = [left + width / 2, top + height / 2];
    this.#centre = [
      clamp(this.#centre[0], middleX - slackX, middleX + slackX),
      clamp(this.#centre[1], middleY - slackY, middleY + slackY),
    ];
    // The SVG starts at the window's corner, so its coordinates are the screen's.
    const [x, y] = this.toScreen([0, 0]);
    this.#world.classList.toggle("gliding", glide);
    this.#world.style.transform = `translate(${x}px, ${y}px) scale(${this.scale})`;
    this.onChange();
  }
}

/**
 * Drag to pan, pinch or wheel to zoom. A drag never ends in a click.
 * @param {SVGSVGElement} surface
 * @param {Camera} camera
 */
export function watchGestures(surface, camera) {
  /** @type {Map<number, XY>} */
  const pointers = new Map();
  let dragged = false;

  surface.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    if (event.isPrimary) pointers.clear();
    pointers.set(event.pointerId, [event.clientX, event.clientY]);
    dragged = pointers.size > 1;
  });

  surface.addEventListener("pointermove", (event) => {
    const last = pointers.get(event.pointerId);
    /** @type {XY} */
    const now = [event.clientX, event.clientY];
    if (!last || !(dragged || (camera.zoomed && distance(last, now) > SLOP))) return;
    dragged = true;
    surface.setPointerCapture(event.pointerId);
    const before = [...pointers.values()];
    const after = [...pointers.set(event.pointerId, now).values()];
    const [from, to] = [middle(before), middle(after)];
    if (after.length === 2) {
      camera.zoomBy(distance(after[0], after[1]) / (distance(before[0], before[1]) || 1), from);
    }
    camera.pan([to[0] - from[0], to[1] - from[1]]);
  });

  // Chromium takes a quick drag for a fling in spite of `touch-action`, and swallows the next tap.
  surface.addEventListener(
    "touchmove",
    (event) => {
      const [start] = pointers.values();
      const { clientX, clientY } = event.touches[0];
      const wobble = !dragged && start && distance(start, [clientX, clientY]) <= SLOP;
      if (event.cancelable && !wobble) event.preventDefault();
    },
    { passive: false },
  );

  for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
    window.addEventListener(type, (event) => pointers.delete(event.pointerId));
  }

  surface.addEventListener(
    "click",
    (event) => {
      if (dragged) event.stopImmediatePropagation();
      dragged = false;
    },
    { capture: true },
  );

  surface.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      // A trackpad's pinch arrives as small wheel steps with Ctrl held.
      const rate = event.ctrlKey ? 0.01 : 0.0015;
      camera.zoomBy(Math.exp(-event.deltaY * rate), [event.clientX, event.clientY]);
    },
    { passive: false },
  );
}

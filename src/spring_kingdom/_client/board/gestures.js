/** Drag to pan, pinch or wheel to zoom. A drag never ends in a click. */

import { distance, middle } from "./geometry.js";

/** @import { Camera } from "./camera.js" */
/** @import { XY } from "../play/scene.js" */

// A finger wobbles by this many pixels without meaning to drag.
const SLOP = 9;

/**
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

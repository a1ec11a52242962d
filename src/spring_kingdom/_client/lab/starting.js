/** Ordering a run, and going to its page. */

import { api } from "../net/api.js";
import { button } from "../ui/dom.js";
import { oneAtATime } from "../ui/presses.js";
import { report } from "../ui/toast.js";

/**
 * Go to another page. It resolves only if the browser's Back returns to this one as it was.
 * @param {string} url
 */
export function leave(url) {
  location.assign(url);
  return new Promise((resolve) => addEventListener("pageshow", resolve, { once: true }));
}

/**
 * @param {string} label
 * @param {import("./lab.js").Order} order
 */
export function startButton(label, order) {
  const start = () => api.lab.start(order).then(({ url }) => leave(url), report);
  return button(label, oneAtATime(start), "small");
}

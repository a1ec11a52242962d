/** Going to a new table, and the progress of the one-time compiling that it may wait for. */

import { suggestedLevel } from "../learn/progress.js";
import { api } from "../net/api.js";
import { alertLine, fill, h } from "../ui/dom.js";
import { levelName } from "./levels.js";

/**
 * Ask for a table against the suggested level.
 * @param {Partial<Rules>} rules
 * @param {import("../net/protocol.js").NewTable} settings
 */
export function soloTable(rules, level = suggestedLevel(), name = "", settings = {}) {
  const bot = /** @type {const} */ ({ kind: "bot", level: levelName(level) });
  const bots = Array.from({ length: Number(rules.players ?? 2) - 1 }, () => bot);
  return api.createTable({ ...settings, rules, seats: [{ kind: "me", name }, ...bots] });
}

/**
 * Ask for a table and go there. On a first start the answer waits for the engine, so the button
 * says that it is busy, and does not ask twice.
 * @param {HTMLElement} button
 * @param {() => Promise<{ url: string }>} request
 */
export async function enterTable(button, request) {
  if (button.ariaDisabled === "true") return;
  const label = button.textContent;
  const restore = () => {
    button.ariaDisabled = null;
    button.textContent = label;
  };
  button.ariaDisabled = "true";
  button.textContent = "Setting the table…";
  try {
    const { url } = await request();
    addEventListener("pageshow", restore, { once: true });
    if (button.isConnected) location.assign(url);
  } catch (error) {
    restore();
    throw error;
  }
}

const POLL_MS = 600;
/** @type {Status | null} */
let latest = null;

/** A place that shows the progress for as long as there is any. */
export function compileProgress() {
  const place = h("div.compiling");
  draw(place);
  return place;
}

export async function watchCompiling() {
  // A server that is away for a moment is simply asked again.
  latest = await api.status().catch(() => null);
  for (const place of document.querySelectorAll(".compiling")) draw(place);
  if (!latest || (latest.stage && !latest.error)) setTimeout(watchCompiling, POLL_MS);
}

/** @param {Element} place */
function draw(place) {
  if (latest?.error) return fill(place, alertLine(latest.error));
  if (!latest?.compiling || !latest.stage) return fill(place);
  const advice = latest.games_ready
    ? "You can play now; the bots join in when this is done."
    : "Choose a game now, and it opens when it can.";
  fill(
    place,
    h("p", h("b", latest.label), `${Math.floor(100 * latest.progress)}%`),
    h("progress", { value: latest.progress, "aria-label": "Compiling the game" }),
    h("p.help", `The first start compiles the game for this computer. ${advice}`),
  );
}

/** A position that is at no table, on the game screen. The server keeps nothing of it. */

import { api } from "../net/api.js";
import { showNotice } from "./heading.js";
import { showToolbar } from "./toolbar.js";

/** @import { Screen } from "./screen.js" */

const POLL_MS = 600;

let position = 0;

/**
 * @param {Screen} screen
 * @param {Snapshot} snapshot
 * @param {boolean} fresh whether it is another game than the one on the screen
 */
export function showPosition(screen, snapshot, fresh) {
  screen.show({ ...snapshot, position: ++position }, fresh);
  showToolbar();
  showNotice("open", null);
}

/**
 * Wait for the engine. On a first start the screen says how far it has come.
 * @param {"games_ready" | "bots_ready"} [needed]
 */
export async function engineReady(needed = "games_ready") {
  for (;;) {
    const status = await api.status().catch(() => null);
    if (status?.[needed]) return showNotice("open", null);
    showNotice(status ? "open" : "lost", status);
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
}

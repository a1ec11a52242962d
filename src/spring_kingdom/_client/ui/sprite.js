/**
 * The game's pictures, copied into the page once. A `<use>` that names the file would fetch it
 * again at every redraw: emblems would blink on a slow line, and vanish while the server is away.
 */

import { fetchSprite } from "../net/art.js";

const RETRY_MS = 2000;

async function load() {
  const sprite = new DOMParser().parseFromString(await fetchSprite(), "image/svg+xml");
  const holder = sprite.documentElement;
  holder.setAttribute("class", "visually-hidden");
  holder.setAttribute("aria-hidden", "true");
  document.body.append(holder);
}

function keepLoading() {
  load().catch(() => setTimeout(keepLoading, RETRY_MS));
}

// A rules page comes with them, so that it needs no script.
if (!document.getElementById("sprite")) keepLoading();

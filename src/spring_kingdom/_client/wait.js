/** Stands in for a rules page until the engine that draws its diagrams is compiled. */

import { api } from "./net/api.js";
import { byId } from "./ui/dom.js";

const POLL_MS = 600;

async function watch() {
  const status = await api.status().catch(() => null);
  if (status?.games_ready || status?.error) return location.reload();
  if (status) byId("progress").setAttribute("value", `${status.progress}`);
  setTimeout(watch, POLL_MS);
}

watch();

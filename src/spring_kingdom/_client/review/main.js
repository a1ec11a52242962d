/** The review page. */

import { api } from "../net/api.js";
import { asRefusal } from "../net/refusal.js";
import { showGone } from "../play/heading.js";
import { engineReady } from "../play/position.js";
import { Browse } from "./browse.js";
import { Editor } from "./editor.js";
import { Explore } from "./explore.js";
import { openPage, page } from "./page.js";
import { findRecord } from "./source.js";

document.title = "Review · Spring Kingdom";
document.body.classList.add("reviewing");
// Another game's link may differ from this page's only after the "#".
addEventListener("hashchange", () => {
  history.replaceState(null, "", location.pathname + location.hash);
  location.reload();
});

try {
  await engineReady();
  const record = await findRecord();
  const outline = await api.review.outline(record);
  const { host } = await api.me();
  const query = new URLSearchParams(location.search);
  const seat = Number(query.get("seat"));
  openPage(record, outline, outline.players[seat - 1] ? seat : null, host);
  const asked = outline.steps.findLastIndex(({ turn }) => `${turn}` === query.get("turn"));
  const browse = new Browse(asked < 0 ? outline.steps.length - 1 : asked);
  page.visit = (detour) => {
    if (!detour) return browse.resume();
    return detour.name === "edit" ? new Editor(detour) : new Explore(detour);
  };
  page.visit(page.lastDetour);
} catch (error) {
  showGone(asRefusal(error).message);
}

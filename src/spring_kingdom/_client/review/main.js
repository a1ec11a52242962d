/** The review page. */

import { api, Refusal } from "../net/http.js";
import { showGone } from "../play/heading.js";
import { engineReady } from "../play/study.js";
import { Browse } from "./browse.js";
import { Editor } from "./editor.js";
import { Explore } from "./explore.js";
import { findRecord } from "./source.js";
import { Stage } from "./stage.js";

/** @import { Outline } from "./review.js" */

document.title = "Review · Spring Kingdom";
document.body.classList.add("reviewing");

try {
  await engineReady();
  const record = await findRecord();
  /** @type {Outline} */
  const outline = await api("POST", "/api/review/outline", { start: record });
  const { host } = await api("GET", "/api/me");
  const query = new URLSearchParams(location.search);
  const seat = Number(query.get("seat"));
  const stage = new Stage(outline.players, outline.players[seat - 1] ? seat : null, host);
  const asked = outline.steps.findLastIndex(({ turn }) => `${turn}` === query.get("turn"));
  const browse = new Browse(stage, record, outline, asked < 0 ? outline.steps.length - 1 : asked);
  stage.visit = (detour) => {
    if (!detour) return browse.resume();
    return detour.name === "edit" ? new Editor(stage, detour) : new Explore(stage, detour);
  };
  stage.visit(stage.lastDetour);
} catch (error) {
  if (!(error instanceof Refusal)) throw error;
  showGone(error.message);
}

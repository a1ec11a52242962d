/** The review page. */

import { api } from "../net/api.js";
import { Refusal } from "../net/refusal.js";
import { showGone } from "../play/heading.js";
import { engineReady } from "../play/study.js";
import { Browse } from "./browse.js";
import { Editor } from "./editor.js";
import { Explore } from "./explore.js";
import { findRecord } from "./source.js";
import { Stage } from "./stage.js";

document.title = "Review · Spring Kingdom";
document.body.classList.add("reviewing");

try {
  await engineReady();
  const record = await findRecord();
  const outline = await api.review.outline(record);
  const { host } = await api.me();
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

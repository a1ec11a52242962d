/** The top bar, its menu, and the zoom buttons. */

import { rulesAddress } from "../net/http.js";
import { confirmed } from "../ui/dialog.js";
import { byId, capitalised, fill, h } from "../ui/dom.js";
import { report } from "../ui/toast.js";
import { openPanel } from "./panel.js";
import { counted, spoken } from "./sentences.js";
import { action, glyph, refill } from "./widgets.js";

/** @import { Camera } from "../board/camera.js" */
/** @import { Connection } from "../net/table.js" */
/** @import { State } from "./state.js" */

const ZOOM_STEP = 1.4;

const menu = byId("menu");
menu.addEventListener("click", () => menu.hidePopover());

/**
 * @param {State} state
 * @param {string} label
 * @param {string} kind
 */
export function recordLink({ table }, label, kind) {
  const href = `/api/tables/${table.id}/record`;
  return table.can.download && h("a", { class: `button ${kind}`, href, download: true }, label);
}

/**
 * @param {State} state
 * @param {Connection} connection
 */
async function resign(state, connection) {
  const seat = state.table.viewpoint;
  const { seats } = state.table;
  const people = seats.filter(({ kind, resigned }) => kind === "person" && !resigned);
  const sequel = seats.length > 2 && people.length > 1 ? ", and a bot will take the seat" : "";
  const text = spoken(state, `{${seat}} will give up this game${sequel}. It cannot be undone.`);
  if (await confirmed("Resign?", text, "Resign")) {
    await connection.request("resign", { seat }).catch(report);
  }
}

/**
 * @param {State} state
 * @param {Connection} connection
 */
export function showToolbar(state, connection) {
  const { table, scene } = state;
  const facts = [
    capitalised(table.rules.edition),
    scene.turn ? `Turn ${scene.turn}` : "Setup",
    scene.reserve > 0 && counted(scene.reserve, "reserve castle"),
  ];
  fill(byId("progress"), ...facts.map((fact) => fact && h("span", {}, fact)));

  /** @param {string} text */
  const label = (text) => h("span", { class: "wide-only" }, text);
  const undo = () => connection.takeBack().catch(report);
  const takeBack = action("Take back", undo, "quiet small", glyph("undo"), label("Take back"));
  takeBack.disabled = !table.can.take_back;
  const rules = { href: rulesAddress(table.rules), target: "_blank", "aria-label": "Rules" };
  const opener = action("Menu", () => {}, "quiet small", glyph("menu"));
  opener.popoverTargetElement = menu;
  refill(
    byId("tools"),
    takeBack,
    h("a", { ...rules, class: "button quiet small" }, glyph("book"), label("Rules")),
    action("Log and guide", () => openPanel(), "quiet small narrow-only", glyph("log")),
    opener,
  );
  refill(
    byId("menu-items"),
    action("How to read the board", () => openPanel("Guide"), "quiet"),
    recordLink(state, "Download the record", "quiet"),
    table.can.resign && action("Resign", () => resign(state, connection), "quiet"),
    h("a", { class: "button quiet", href: "/" }, "Home"),
  );
}

/** @param {Camera} camera */
export function addZoomButtons(camera) {
  const zoomIn = () => camera.zoomBy(ZOOM_STEP);
  const closer = action("Zoom in", zoomIn, "square wide-only", glyph("plus"));
  const whole = action("Show the whole island", () => camera.reset(), "square", glyph("fit"));
  whole.hidden = true;
  camera.onChange = () => {
    whole.hidden = !camera.zoomed;
  };
  fill(byId("zoom"), whole, closer);
  // On a phone the button would cover a space, and most people pinch.
  fill(byId("menu-zoom"), action("Zoom in", zoomIn, "quiet narrow-only"));
}

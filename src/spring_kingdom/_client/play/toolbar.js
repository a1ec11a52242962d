/** The top bar, its menu, and the zoom buttons. */

import { board } from "../board/board.js";
import { ZOOM_STEP } from "../board/camera.js";
import { rulesAddress } from "../net/address.js";
import { byId, fill, h } from "../ui/dom.js";
import { openPanel } from "./panel.js";
import { counted } from "./sentences.js";
import { state } from "./shown.js";
import { action, glyph, refill } from "./widgets.js";

const menu = byId("menu");
menu.addEventListener("click", ({ target }) => {
  if (target instanceof Element && target.closest(".button")) menu.hidePopover();
});
fill(
  byId("menu-help"),
  action("How to read the board", () => openPanel("Guide"), "quiet"),
);

/** @param {string} text */
const label = (text) => h("span.wide-only", text);

/**
 * A button for the top bar. A phone shows only its picture.
 * @param {string} text
 * @param {() => unknown} onclick
 * @param {Parameters<typeof glyph>[0]} picture
 */
export const toolButton = (text, onclick, picture) =>
  action(text, onclick, "quiet small", glyph(picture), label(text));

/**
 * @param {Child[]} tools more for the bar
 * @param {Child[]} items for the menu, under "This game"
 */
export function showToolbar(tools = [], items = []) {
  const { table, scene } = state;
  const facts = [
    state.guide.title,
    scene.turn ? `Turn ${scene.turn}` : "Setup",
    scene.reserve > 0 && counted(scene.reserve, "reserve castle"),
  ];
  fill(byId("progress"), ...facts.map((fact) => fact && h("span", fact)));

  const rules = { href: rulesAddress(table.rules), target: "_blank", "aria-label": "Rules" };
  const opener = action("Menu", () => {}, "quiet small", glyph("menu"));
  opener.popoverTargetElement = menu;
  refill(
    byId("tools"),
    ...tools,
    h("a", { ...rules, class: "button quiet small" }, glyph("book"), label("Rules")),
    action("Log and guide", () => openPanel(), "quiet small narrow-only", glyph("log")),
    opener,
  );
  refill(byId("menu-game"), ...items);
}

export function addZoomButtons() {
  const { camera } = board;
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

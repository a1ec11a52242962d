/** The tabbed panel: beside the board on a wide screen, a sheet to pull up on a narrow one. */

import { byId, h } from "../ui/dom.js";
import { action, glyph } from "./widgets.js";

const panel = byId("panel");
const tabList = byId("tabs");
/** @type {{ label: string, tab: HTMLElement, page: HTMLElement }[]} */
const tabs = [];
let picked = false;

/** @param {string} label */
function select(label) {
  for (const { label: own, tab, page } of tabs) {
    tab.ariaSelected = `${own === label}`;
    tab.tabIndex = own === label ? 0 : -1;
    page.hidden = own !== label;
  }
}

/**
 * Turn to a tab, unless the player has ever picked one.
 * @param {string} label
 */
export function suggestTab(label) {
  if (!picked) select(label);
}

/**
 * Show a tab, or the one last shown.
 * @param {string} [label]
 */
export function openPanel(label) {
  picked = true;
  if (label) select(label);
  panel.classList.add("open");
  tabs.find(({ page }) => !page.hidden)?.tab.focus();
}

export function closePanel() {
  panel.classList.remove("open");
}

/**
 * @param {string} label
 * @param {HTMLElement} content
 * @returns {HTMLElement} the tab, to put a badge on
 */
export function addTab(label, content) {
  const tab = h("button", { type: "button", role: "tab", onclick: () => openPanel(label) }, label);
  const attributes = { class: "page", role: "tabpanel", "aria-label": label, tabindex: 0 };
  const page = h("div", attributes, content);
  tabs.push({ label, tab, page });
  tabList.append(tab);
  panel.append(page);
  select(tabs.find((each) => !each.page.hidden)?.label ?? label);
  return tab;
}

tabList.after(action("Close", closePanel, "quiet square narrow-only", glyph("close")));
tabList.addEventListener("keydown", ({ key }) => {
  const step = Number(key === "ArrowRight") - Number(key === "ArrowLeft");
  const shown = tabs.findIndex(({ page }) => !page.hidden);
  if (step) openPanel(tabs[(shown + step + tabs.length) % tabs.length].label);
});
panel.addEventListener("keydown", ({ key }) => key === "Escape" && closePanel());
byId("board").addEventListener("pointerdown", closePanel);

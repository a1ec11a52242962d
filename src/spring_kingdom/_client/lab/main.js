/** The lab's page: its desk, or one run. */

import { api } from "../net/api.js";
import { Refusal } from "../net/refusal.js";
import { button, byId, fill, h } from "../ui/dom.js";
import { OrderPanel } from "./order.js";
import { runPage } from "./run-page.js";
import { runList } from "./runs.js";
import { Shelf } from "./shelf.js";

/** @import { Options } from "../net/protocol.js" */

/** @param {Options} catalogue */
async function desk(catalogue) {
  const { rule_sets, folder, missing } = await api.lab.overview();
  const order = new OrderPanel(catalogue, missing);
  const shelf = new Shelf(catalogue, rule_sets, (chosen) => order.show(chosen));
  return [
    h("div", { class: "desk" }, shelf.element, order.element),
    runList(),
    h("p", { class: "help kept" }, `Rule sets, games and reports are kept in ${folder}`),
  ];
}

const [, runId] = location.pathname.match(/^\/lab\/runs\/([^/]+)/) ?? [];
try {
  const catalogue = await api.options();
  fill(byId("lab"), ...(runId ? runPage(catalogue, runId) : await desk(catalogue)));
} catch (error) {
  if (!(error instanceof Refusal)) throw error;
  fill(
    byId("lab"),
    h("p", { class: "alert", role: "alert" }, error.message),
    button("Try again", () => location.reload()),
  );
}

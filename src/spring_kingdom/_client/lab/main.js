/** The lab's page: its rule sets and runs, or one run. */

import { loadCatalogue } from "../home/catalogue.js";
import { pagePath } from "../net/address.js";
import { api } from "../net/api.js";
import { asRefusal } from "../net/refusal.js";
import { alertLine, button, byId, fill, h } from "../ui/dom.js";
import { RuleSetList } from "./rule-set-list.js";
import { RunForm } from "./run-form.js";
import { runList, runPage } from "./runs.js";
import { threadForm } from "./thread.js";

async function overview() {
  const { rule_sets, folder, missing } = await api.lab.overview();
  const form = new RunForm(missing);
  const list = new RuleSetList(rule_sets, (chosen) => form.set({ rule_sets: chosen }));
  return [
    h("div.columns", list.element, form.element),
    runList(),
    threadForm(),
    h("p.help.kept", `Rule sets, games and reports are kept in ${folder}`),
  ];
}

const [, , runId] = pagePath(); // lab/runs/ID
try {
  await loadCatalogue();
  fill(byId("lab"), ...(runId ? runPage(runId) : await overview()));
} catch (error) {
  fill(
    byId("lab"),
    alertLine(asRefusal(error).message),
    button("Try again", () => location.reload()),
  );
}

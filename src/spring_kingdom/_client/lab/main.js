/** The lab's page: its rule sets and runs, or one run. */

import { loadCatalogue } from "../home/catalogue.js";
import { address, pagePath } from "../net/address.js";
import { api } from "../net/api.js";
import { asRefusal } from "../net/refusal.js";
import { alertLine, button, byId, fill, h } from "../ui/dom.js";
import { report } from "../ui/toast.js";
import { peopleSection } from "./people.js";
import { RuleSetList } from "./rule-set-list.js";
import { RunForm } from "./run-form.js";
import { runList, runPage } from "./runs.js";
import { threadForm } from "./thread.js";

async function overview() {
  const { rule_sets, folder, missing } = await api.lab.overview();
  const form = new RunForm(missing);
  const list = new RuleSetList(rule_sets, (chosen) => form.set({ rule_sets: chosen }));
  if (location.search) {
    const linked = api.checkRules(new URLSearchParams(location.search));
    const name = new URLSearchParams(location.hash.slice(1)).get("name") ?? "";
    history.replaceState(null, "", address("lab"));
    linked.then(({ rules }) => list.offer(rules, name), report);
  }
  return [
    h("div.columns", list.element, form.element),
    runList(),
    peopleSection(rule_sets),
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

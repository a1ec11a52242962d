/** What a run found, what to do about it, and its rule sets to play, keep or print. */

import { address, rulesAddress, rulesQuery } from "../net/address.js";
import { api } from "../net/api.js";
import { button, fill, h, linkButton } from "../ui/dom.js";
import { printKit } from "../ui/sharing.js";
import { startButton } from "./starting.js";
import { gamesOf, isSame, LONGEST_NAME, playLink, summaryOf } from "./words.js";

/** @import { Answer, Suggested } from "./lab.js" */

/** @param {Run} run */
export function findings(run) {
  const isEarly = run.state !== "done";
  const early = run.so_far ? `Findings after ${gamesOf(run.so_far)}` : "Earlier findings";
  const others = api.lab.runs().then(
    ({ runs }) => runs,
    () => [], // then nothing is known to be tested
  );
  const flaws = run.findings.filter(({ evidence }) => evidence?.length);
  const answers = run.findings.map(({ question, answer, detail, tone }) =>
    h("li", { class: `card ${tone}` }, h("span.help", question), answer, h("span.help", detail)),
  );
  return [
    h(
      "section",
      h("h2", isEarly ? early : "Findings"),
      h(
        "p.muted",
        run.shared
          ? `${run.notes.join(" ")} The report has the comments, the charts and the games.`
          : "These are bots’ games. The report has the charts, and games to look at.",
        isEarly && " The findings may change as the run goes on.",
      ),
      run.pick &&
        h("p", h("b", `The search’s pick: ${run.pick.name}. `), "Stronger bots tested it afresh."),
      h("ul.findings", ...answers),
      isOfOneRuleSet(run) && furtherQuestions(run),
    ),
    flaws.length > 0 &&
      h(
        "section",
        h("h2", "Why, and what to try"),
        h("ul.flaws", ...flaws.map((each) => flaw(each, run, others))),
      ),
  ];
}

/** @param {Run} run */
const isOfOneRuleSet = ({ task, rule_sets, from_position }) =>
  task === "play" && rule_sets.length === 1 && !from_position;

/** @param {Run} run */
function furtherQuestions({ rule_sets, bots, games }) {
  return h(
    "div.tools.wrap",
    startButton("Audit these rules", { rule_sets, bots, games, task: "audit" }),
    startButton("Find a fix", { rule_sets, bots, task: "tune" }),
  );
}

/**
 * @param {Answer} finding
 * @param {Run} run
 * @param {Promise<Run[]>} others
 */
function flaw({ question, answer, evidence = [], worth_trying = [] }, run, others) {
  const tries = isOfOneRuleSet(run) ? worth_trying : [];
  return h(
    "li.card.stack",
    h("h3", `${question} ${answer}`),
    ...evidence.map((line) => h("p", line)),
    tries.length > 0 && h("ul.tries", ...tries.map((each) => suggestion(each, run, others))),
  );
}

/**
 * @param {Suggested} suggested
 * @param {Run} run
 * @param {Promise<Run[]>} others
 */
function suggestion({ changes, words, why }, { rule_sets: [base], bots, games }, others) {
  const rules = { ...base.rules, ...changes };
  const name = base.name === words ? `${words} too` : words.slice(0, LONGEST_NAME);
  const start = startButton("Compare", { rule_sets: [base, { name, rules }], bots, games });
  start.ariaLabel = `Compare with ${words}`;
  const item = h("li.split", h("p", h("b", `Worth trying: ${words}. `), why), start);
  others.then((runs) => {
    const test = runs.find(
      ({ state, from_position, rule_sets: [one, other, ...more] }) =>
        other &&
        more.length === 0 &&
        state === "done" &&
        !from_position &&
        isSame(one.rules, base.rules) &&
        isSame(other.rules, rules),
    );
    if (!test) return;
    const said = h("p", h("b", `Tested: ${words}. `), `Is it better? ${test.findings[0]?.answer}`);
    fill(item, said, linkButton("See the comparison", test.url, "small"));
  });
  return item;
}

/** @param {Run} run */
export function ruleSets({ rule_sets, pick }) {
  const isNew = pick && !isSame(pick.rules, rule_sets[0].rules);
  const nameOf = (/** @type {NamedRules} */ each) =>
    (each === pick ? `${rule_sets[0].name}, ${each.name}` : each.name).slice(0, LONGEST_NAME);
  const toSave = (/** @type {NamedRules} */ each) =>
    address(`lab?${rulesQuery(each.rules)}#${new URLSearchParams({ name: nameOf(each) })}`);
  const cards = [...(isNew ? [pick] : []), ...rule_sets].map((each) =>
    h(
      "li.card.rule-set",
      h("h3", each === pick ? `The pick: ${each.name}` : each.name),
      summaryOf(each.rules),
      h(
        "div.tools.wrap",
        playLink(each, "small primary"),
        linkButton("Read the rules", rulesAddress(each.rules), "small quiet"),
        linkButton("Save", toSave(each), "small quiet"),
        button("Print", () => printKit(each.rules, nameOf(each)), "small quiet"),
      ),
    ),
  );
  return h("section", h("h2", "Try it yourself"), h("ul.rule-sets", ...cards));
}

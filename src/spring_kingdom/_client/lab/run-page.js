/** One run: its progress, its findings, and its rule sets to play. */

import { address, rulesAddress } from "../net/address.js";
import { api } from "../net/api.js";
import { confirmed } from "../ui/dialog.js";
import { alertLine, button, fill, h, linkButton } from "../ui/dom.js";
import { oneAtATime } from "../ui/presses.js";
import { report } from "../ui/toast.js";
import { isLive, leave, methodOf, progressOf, removed, stateOf, titleOf, watch } from "./runs.js";
import { gamesOf, playLink, roughly, summaryOf } from "./words.js";

// So many times the games about halve an interval.
const MORE = 4;
const MOST_GAMES = 1_000_000;

/**
 * @param {Options} catalogue
 * @param {string} id
 */
export function runPage(catalogue, id) {
  const title = h("h2", "A run");
  const state = h("span", { role: "status" });
  const progress = h("div");
  const actions = h("div.tools.wrap", { tabindex: -1 });
  const extending = h("p.help");
  const details = h("div");
  const problem = alertLine();
  let drawn = "";

  // Even a request that failed may have been carried out, so look again.
  const ask = oneAtATime((/** @type {() => Promise<unknown>} */ request) =>
    request().catch(report).then(refresh),
  );
  /** @param {() => Promise<unknown>} request */
  const alone = (request) => () => ask(request);
  const stop = alone(() => api.lab.stop(id));
  const reportSoFar = alone(() => api.lab.report(id));
  /** @param {number} [games] */
  const resume = (games) => alone(() => api.lab.resume(id, games));
  const remove = alone(async () => {
    const warning = "Its games and its report are deleted for good.";
    if (!(await confirmed("Remove this run?", warning, "Remove"))) return;
    await removed(api.lab.removeRun(id));
    await leave(address("lab"));
  });
  const repeat = alone(async () => leave((await api.lab.repeat(id)).url));
  /** @param {Run} run */
  const buttons = (run) => {
    const isDone = run.state === "done";
    const [games, total] = [MORE * run.games, MORE * run.total];
    const earlier = run.so_far ? `report on ${gamesOf(run.so_far)}` : "earlier report";
    const reading = `Read the ${isDone ? "report" : earlier}`;
    return [
      run.report && linkButton(reading, run.report, isDone ? "primary" : ""),
      isLive(run) && button("Stop", stop),
      !isLive(run) && !isDone && !run.outdated && button("Go on", resume(), "primary"),
      run.can_report && button("Report on the games so far", reportSoFar),
      run.outdated && !isLive(run) && button("Play it again as a new run", repeat),
      isDone &&
        !run.outdated &&
        games <= MOST_GAMES &&
        button(`Extend to ${gamesOf(total)}`, resume(games)),
      button("Remove", remove, "quiet"),
    ];
  };

  /**
   * @param {Run} run
   * @param {string} stage
   */
  const estimate = async ({ rule_sets, bots, games, from_position }, stage) => {
    if (from_position || MORE * games > MOST_GAMES) return;
    const order = { rule_sets, bots, games: (MORE - 1) * games };
    const { seconds } = await api.lab.estimate(order);
    if (stage !== drawn) return;
    fill(extending, `Extending about halves the intervals, and will take ${roughly(seconds)}.`);
  };

  /** @param {Run} run */
  const show = (run) => {
    if (state.textContent !== stateOf(run)) fill(state, stateOf(run));
    state.className = `state ${run.state}`;
    fill(
      progress,
      h("p.muted", methodOf(run)),
      run.state !== "done" && progressOf(run),
      isLive(run) && h("p.help", "You can play, or close this page, meanwhile."),
      run.outdated && h("p.help", run.outdated),
      run.error !== run.outdated && run.error && h("p.alert", run.error),
    );
    // The rest is left alone while only the progress moves, or it would lose the focus.
    const stage = `${isLive(run) || run.state} ${run.games} ${run.so_far} ${run.can_report}`;
    if (stage !== drawn) {
      drawn = stage;
      const hadFocus = actions.contains(document.activeElement);
      fill(title, titleOf(run));
      document.title = `${titleOf(run)} · The lab`;
      fill(actions, ...buttons(run));
      fill(details, run.findings.length > 0 && findings(run), ruleSets(run, catalogue));
      if (hadFocus) actions.focus();
      fill(extending);
      if (run.state === "done" && !run.outdated) estimate(run, stage).catch(() => {}); // the button works without
    }
    return isLive(run);
  };
  const refresh = watch(() => api.lab.run(id), show, problem);
  const heading = h("div.titled.split.wrap", title, state);
  return [
    h("p", h("a", { href: address("lab") }, "All rule sets and runs")),
    h("section.card.this-run", heading, progress, problem, actions, extending),
    details,
  ];
}

/** @param {Run} run */
function findings(run) {
  const answers = run.findings.map(({ question, answer, detail, tone }) =>
    h("li", { class: `card ${tone}` }, h("span.help", question), answer, h("span.help", detail)),
  );
  const isEarly = run.state !== "done";
  const early = run.so_far ? `Findings after ${gamesOf(run.so_far)}` : "Earlier findings";
  return h(
    "section",
    h("h2", isEarly ? early : "Findings"),
    h(
      "p.muted",
      "These are bots’ games. The report has the charts, and games to look at.",
      isEarly && " The findings may change as the run goes on.",
    ),
    h("ul.findings", ...answers),
  );
}

/**
 * @param {Run} run
 * @param {Options} catalogue
 */
function ruleSets({ rule_sets }, catalogue) {
  const cards = rule_sets.map((each) =>
    h(
      "li.card.rule-set",
      h("h3", each.name),
      summaryOf(each.rules, catalogue),
      h(
        "div.tools.wrap",
        playLink(each, "small primary"),
        linkButton("Read the rules", rulesAddress(each.rules), "small quiet"),
      ),
    ),
  );
  return h("section", h("h2", "Try it yourself"), h("ul.rule-sets", ...cards));
}

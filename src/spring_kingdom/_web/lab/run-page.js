/** One run: its progress, its findings, and its rule sets to play. */

import { api, rulesAddress } from "../net/http.js";
import { confirmed } from "../ui/dialog.js";
import { button, fill, h } from "../ui/dom.js";
import { report } from "../ui/toast.js";
import { isLive, methodOf, progressOf, stateOf, titleOf, watch } from "./runs.js";
import { figure, particulars, playLink, roughly } from "./words.js";

/** @import { Options } from "../net/protocol.js" */
/** @import { Run } from "./lab.js" */

// So many times the games halve every interval.
const MORE = 4;
const MOST_GAMES = 1_000_000;

/**
 * @param {Options} catalogue
 * @param {string} id
 */
export function runPage(catalogue, id) {
  const path = `/api/lab/runs/${id}`;
  const title = h("h2", {}, "A run");
  const state = h("span", { role: "status" });
  const progress = h("div");
  const actions = h("div", { class: "tools", tabindex: -1 });
  const extending = h("p", { class: "help" });
  const details = h("div");
  const problem = h("p", { class: "alert", role: "alert" });
  let drawn = "";

  /**
   * @param {string} verb
   * @param {object} [body]
   */
  const tell = (verb, body) => () => api("POST", `${path}/${verb}`, body).then(refresh, report);
  const remove = async () => {
    const warning = "Its games and its report are deleted for good.";
    if (!(await confirmed("Remove this run?", warning, "Remove"))) return;
    await api("DELETE", path).then(() => location.assign("/lab"), report);
  };
  /** @param {Run} run */
  const buttons = (run) => {
    const [isDone, games] = [run.state === "done", MORE * run.games];
    const isStopped = !isLive(run) && !isDone;
    const hasNews = (run.so_far ?? 0) < run.done && run.done < run.total;
    const earlier = run.so_far ? `report on ${figure(run.so_far)} games` : "earlier report";
    const reading = `Read the ${isDone ? "report" : earlier}`;
    return [
      run.report &&
        h("a", { class: `button ${isDone ? "primary" : ""}`, href: run.report }, reading),
      isLive(run) && button("Stop", tell("stop")),
      isStopped && button("Go on", tell("resume", {}), "primary"),
      isStopped && hasNews && button("Report on the games so far", tell("report")),
      isDone &&
        games <= MOST_GAMES &&
        button(`Extend to ${figure(games)} games`, tell("resume", { games })),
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
    const { seconds } = await api("POST", "/api/lab/estimate", order);
    if (stage !== drawn) return;
    fill(extending, `Extending halves every interval, and will take ${roughly(seconds)}.`);
  };

  /** @param {Run} run */
  const show = (run) => {
    if (state.textContent !== stateOf(run)) fill(state, stateOf(run));
    state.className = `state ${run.state}`;
    fill(
      progress,
      h("p", { class: "muted" }, methodOf(run)),
      run.state !== "done" && progressOf(run),
      isLive(run) && h("p", { class: "help" }, "You can play, or close this page, meanwhile."),
      run.error && h("p", { class: "alert" }, run.error),
    );
    // The rest is left alone while only the progress moves, or it would lose the focus.
    const stage = `${isLive(run) || run.state} ${run.games} ${run.so_far}`;
    if (stage !== drawn) {
      drawn = stage;
      const hadFocus = actions.contains(document.activeElement);
      fill(title, titleOf(run));
      document.title = `${titleOf(run)} · The lab`;
      fill(actions, ...buttons(run));
      fill(
        details,
        (run.state === "done" || run.so_far !== null) && findings(run),
        ruleSets(run, catalogue),
      );
      if (hadFocus) actions.focus();
      fill(extending);
      if (run.state === "done") estimate(run, stage).catch(() => {}); // the button works without
    }
    return isLive(run);
  };
  const refresh = watch(path, show, problem);
  const heading = h("div", { class: "titled" }, title, state);
  return [
    h("p", {}, h("a", { href: "/lab" }, "All rule sets and runs")),
    h("section", { class: "card this-run" }, heading, progress, problem, actions, extending),
    details,
  ];
}

/** @param {Run} run */
function findings(run) {
  const answers = run.findings.map(({ question, answer, detail, tone }) =>
    h(
      "li",
      { class: `card ${tone}` },
      h("span", { class: "help" }, question),
      answer,
      h("span", { class: "help" }, detail),
    ),
  );
  return h(
    "section",
    {},
    h("h2", {}, run.so_far ? `Findings after ${figure(run.so_far)} games` : "Findings"),
    h(
      "p",
      { class: "muted" },
      "These are bots’ games. The report has the charts, and games to look at.",
      run.so_far !== null && " The findings may change as the run goes on.",
    ),
    h("ul", { class: "findings" }, ...answers),
  );
}

/**
 * @param {Run} run
 * @param {Options} catalogue
 */
function ruleSets({ rule_sets }, catalogue) {
  const cards = rule_sets.map((each) =>
    h(
      "li",
      { class: "card rule-set" },
      h("h3", {}, each.name),
      particulars(each.rules, catalogue),
      h(
        "div",
        { class: "tools" },
        playLink(each, "small primary"),
        h("a", { class: "button small quiet", href: rulesAddress(each.rules) }, "Read the rules"),
      ),
    ),
  );
  return h(
    "section",
    {},
    h("h2", {}, "Try it yourself"),
    h("ul", { class: "rule-sets" }, ...cards),
  );
}

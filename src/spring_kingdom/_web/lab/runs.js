/** The list of runs, and what it shares with a run's own page. */

import { api, Refusal } from "../net/http.js";
import { fill, h } from "../ui/dom.js";
import { botsName, figure, roughly } from "./words.js";

/** @import { Run } from "./lab.js" */

const POLL_MS = 1000;
/** @type {Record<string, string>} */
const STATES = {
  waiting: "Waiting for another run",
  starting: "Starting",
  measuring: "Measuring the games",
  playing: "Playing",
  reporting: "Writing the report",
  stopped: "Stopped",
  failed: "Failed",
  done: "Done",
};

/** @param {Run} run */
export const isLive = ({ state }) => !["stopped", "failed", "done"].includes(state);

/** @param {Run} run */
export const stateOf = ({ state }) => STATES[state] ?? state;

/** @param {Run} run */
export const titleOf = ({ rule_sets }) => rule_sets.map(({ name }) => name).join(" against ");

/** @param {Run} run */
export function methodOf({ games, bots, rule_sets, created, from_position }) {
  const when = new Date(1000 * created).toLocaleString("en", {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const size = `${figure(games)} games${rule_sets.length > 1 ? " of each" : ""}`;
  return `${size}${from_position ? " from one position" : ""}, by ${botsName(bots)} bots · ${when}`;
}

/** @param {Run} run */
export function progressOf({ done, total, seconds_left, games, rule_sets }) {
  const extra = total > games * rule_sets.length ? ", counting a side match on skill" : "";
  const left = seconds_left === null ? "" : `, ${roughly(seconds_left)} to go`;
  return h(
    "div",
    { class: "run-progress" },
    h("progress", { value: done, max: total, "aria-label": "Games played" }),
    h("span", { class: "help" }, `${figure(done)} of ${figure(total)} games${extra}${left}`),
  );
}

/**
 * Ask for something now, and again for as long as `show` says that it may change.
 * @param {string} path
 * @param {(answer: any) => boolean} show
 * @param {HTMLElement} problem
 * @returns {() => Promise<void>} asks again at once
 */
export function watch(path, show, problem) {
  let timer = 0;
  const ask = async () => {
    let again = true;
    try {
      again = show(await api("GET", path));
      fill(problem);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      again = error.code === "offline"; // a run goes on when its server is back
      if (problem.textContent !== error.message) fill(problem, error.message);
    }
    clearTimeout(timer);
    if (again) timer = setTimeout(ask, POLL_MS);
  };
  document.addEventListener("visibilitychange", () => document.hidden || ask());
  ask();
  return ask;
}

export function runList() {
  const list = h("ul", { class: "runs" });
  const problem = h("p", { class: "alert", role: "alert" });
  const none = h(
    "p",
    { class: "muted", hidden: true },
    "None yet. Their reports will be kept here.",
  );
  /** @type {Map<string, HTMLElement>} A link is kept, so that it keeps the focus. */
  let links = new Map();
  /** @param {{ runs: Run[] }} answer */
  const show = ({ runs }) => {
    if (`${runs.map(({ id }) => id)}` !== `${[...links.keys()]}`) {
      links = new Map(runs.map(({ id, url }) => [id, h("a", { class: "card run", href: url })]));
      fill(list, ...[...links.values()].map((link) => h("li", {}, link)));
    }
    for (const run of runs) {
      fill(
        /** @type {HTMLElement} */ (links.get(run.id)),
        h("strong", {}, titleOf(run)),
        h("span", { class: `state ${run.state}` }, stateOf(run)),
        h("span", { class: "help" }, methodOf(run)),
        run.state !== "done" && progressOf(run),
      );
    }
    none.hidden = runs.length > 0;
    return runs.some(isLive);
  };
  watch("/api/lab/runs", show, problem);
  const heading = h("h2", { id: "runs-title" }, "Runs");
  return h("section", { "aria-labelledby": "runs-title" }, heading, problem, none, list);
}

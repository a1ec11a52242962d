/** The list of runs, and what it shares with a run's own page. */

import { api } from "../net/api.js";
import { asRefusal, Refusal } from "../net/refusal.js";
import { alertLine, fill, h } from "../ui/dom.js";
import { botsName, figure, gamesOf, roughly } from "./words.js";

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
export function methodOf({ state, total, bots, created, from_position }) {
  const when = new Date(1000 * created).toLocaleString("en", {
    dateStyle: "medium",
    timeStyle: "short",
  });
  // Until the end it is the progress that counts the games.
  const size = state === "done" ? gamesOf(total) : "Games";
  const where = from_position ? " from one position" : "";
  return `${size}${where} by ${botsName(bots)} bots · ${when}`;
}

/** @param {Run} run */
export function progressOf({ done, total, side_games, seconds_left }) {
  const extra = side_games ? `, and ${figure(side_games)} in a side match on skill` : "";
  const left = seconds_left === null ? "" : `, ${roughly(seconds_left)} to go`;
  return h(
    "div.run-progress",
    h("progress", { value: done, max: total, "aria-label": "Games played" }),
    h("span.help", `${figure(done)} of ${figure(total)} games${extra}${left}`),
  );
}

/**
 * Ask for something now, and again for as long as `show` says that it may change.
 * @template Answer
 * @param {() => Promise<Answer>} request
 * @param {(answer: Answer) => boolean} show
 * @param {HTMLElement} problem
 * @returns {() => Promise<void>} asks again at once
 */
export function watch(request, show, problem) {
  let [timer, asked] = [0, 0];
  const ask = async () => {
    const turn = ++asked;
    const answer = await request().catch(asRefusal);
    if (turn !== asked) return; // a later answer knows better
    const failure = answer instanceof Refusal ? answer : null;
    if (problem.textContent !== (failure?.message ?? "")) fill(problem, failure?.message);
    // A run goes on when its server, or its disk, is back.
    const again =
      answer instanceof Refusal ? !["not-found", "forbidden"].includes(answer.code) : show(answer);
    clearTimeout(timer);
    if (again) timer = setTimeout(ask, POLL_MS);
  };
  document.addEventListener("visibilitychange", () => document.hidden || ask());
  ask();
  return ask;
}

/**
 * Delete something. If it is gone already, as after an answer that was lost, that is as good.
 * @param {Promise<unknown>} request
 */
export const removed = (request) =>
  request.catch((error) => {
    if (error.code !== "not-found") throw error;
  });

/**
 * Go to another page. It resolves only if the browser's Back returns to this one as it was.
 * @param {string} url
 */
export function leave(url) {
  location.assign(url);
  return new Promise((resolve) => addEventListener("pageshow", resolve, { once: true }));
}

export function runList() {
  const list = h("ul.runs");
  const problem = alertLine();
  const none = h("p.muted", { hidden: true }, "None yet. Their reports will be kept here.");
  /** @type {Map<string, HTMLElement>} A link is kept, so that it keeps the focus. */
  let links = new Map();
  /** @param {{ runs: Run[] }} answer */
  const show = ({ runs }) => {
    if (`${runs.map(({ id }) => id)}` !== `${[...links.keys()]}`) {
      links = new Map(runs.map(({ id, url }) => [id, h("a.card.run.stack", { href: url })]));
      fill(list, ...[...links.values()].map((link) => h("li", link)));
    }
    for (const run of runs) {
      fill(
        /** @type {HTMLElement} */ (links.get(run.id)),
        h("strong", titleOf(run)),
        h("span", { class: `state ${run.state}` }, stateOf(run)),
        h("span.help", methodOf(run)),
        run.state !== "done" && progressOf(run),
      );
    }
    none.hidden = runs.length > 0;
    return runs.some(isLive);
  };
  watch(api.lab.runs, show, problem);
  const heading = h("h2", { id: "runs-title" }, "Runs");
  return h("section", { "aria-labelledby": "runs-title" }, heading, problem, none, list);
}

/** The list of runs, and each run's own page. */

import { address } from "../net/address.js";
import { api } from "../net/api.js";
import { asRefusal, Refusal } from "../net/refusal.js";
import { confirmed } from "../ui/dialog.js";
import { alertLine, button, fill, h, linkButton } from "../ui/dom.js";
import { oneAtATime } from "../ui/presses.js";
import { report } from "../ui/toast.js";
import { findings, ruleSets } from "./findings.js";
import { leave } from "./starting.js";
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
const isLive = ({ state }) => !["stopped", "failed", "done"].includes(state);

/** @param {Run} run */
const stateOf = ({ state }) => STATES[state] ?? state;

const TASKS = { play: "", audit: "Audit of ", tune: "A fix for " };

/** @param {Run} run */
const titleOf = ({ rule_sets, shared, task }) =>
  shared ? "Shared games" : TASKS[task] + rule_sets.map(({ name }) => name).join(" against ");

/** @param {Run} run */
function methodOf({ state, total, bots, created, from_position, shared }) {
  const when = new Date(1000 * created).toLocaleString("en", {
    dateStyle: "medium",
    timeStyle: "short",
  });
  // Until the end it is the progress that counts the games.
  const size = state === "done" ? gamesOf(total) : "Games";
  if (shared) return `${size} from a thread of links · ${when}`;
  const where = from_position ? " from one position" : "";
  return `${size}${where} by ${botsName(bots)} bots · ${when}`;
}

/** @param {Run} run */
function progressOf({ done, total, side_games, seconds_left, shared }) {
  if (shared) return null;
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
function watch(request, show, problem) {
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

// So many times the games about halve an interval.
const MORE = 4;
const MOST_GAMES = 1_000_000;

/**
 * One run: its progress, its findings, and its rule sets to play.
 * @param {string} id
 */
export function runPage(id) {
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
        !run.shared &&
        games <= MOST_GAMES &&
        button(`Extend to ${gamesOf(total)}`, resume(games)),
      button("Remove", remove, "quiet"),
    ];
  };

  /**
   * @param {Run} run
   * @param {string} stage
   */
  const estimate = async ({ rule_sets, bots, games, from_position, shared, task }, stage) => {
    if (shared || from_position || MORE * games > MOST_GAMES) return;
    const order = { rule_sets, bots, task, games: (MORE - 1) * games };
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
      fill(
        details,
        ...(run.findings.length > 0 ? findings(run) : []),
        !run.shared && ruleSets(run),
      );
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

/** The page of the lessons, and that of the puzzles. The address's fragment names the one shown. */

import { board } from "../board/board.js";
import { pagePath } from "../net/address.js";
import { api } from "../net/api.js";
import { asRefusal } from "../net/refusal.js";
import { showGone } from "../play/heading.js";
import { openPanel } from "../play/panel.js";
import { engineReady } from "../play/position.js";
import { state } from "../play/shown.js";
import { action, refill } from "../play/widgets.js";
import { byId, capitalised } from "../ui/dom.js";
import { byKeyboard } from "../ui/focus.js";
import { report } from "../ui/toast.js";
import { Attempt } from "./attempt.js";
import { addList, showTitle, showWords } from "./coach.js";
import { dailyPuzzle } from "./daily.js";
import { afterLesson, afterPuzzle } from "./next.js";
import { isSolved, noteKnowsRules, noteSolved, tally } from "./progress.js";
import { waitForTable } from "./waiting.js";

/** @import { ExerciseHint } from "./exercises.js" */

const isPuzzles = pagePath()[0] === "puzzles";
const label = isPuzzles ? "Puzzles" : "Lessons";
document.body.classList.add("learning", label.toLowerCase());

const waiting = waitForTable();
const attempt = new Attempt(decide, settled);
/** @type {Chapter[]} */
let chapters = [];
/** @type {(current: string) => void} */
let drawList = () => {};

/** @param {string} id */
function locate(id) {
  const chapter = chapters.find(({ exercises }) => exercises.some((each) => each.id === id));
  if (!chapter) throw new Error(`The catalogue has no ${id}`);
  return { chapter, index: chapter.exercises.findIndex((each) => each.id === id) };
}

/** @param {ExerciseStatus} status of an attempt that is over */
function nextButtons({ verdict, keep }) {
  const again = () => attempt.open(attempt.id, attempt.moves.slice(0, keep)).catch(report);
  if (verdict === "failed") return [action("Try again", again, "primary")];
  if (isPuzzles) return afterPuzzle(chapters, attempt.id);
  const { chapter, index } = locate(attempt.id);
  return afterLesson(chapters, chapter, index, waiting);
}

/**
 * @param {Decision} usual
 * @returns {Decision}
 */
function decide(usual) {
  const { status } = attempt;
  if (!status) return usual;
  if (status.verdict === "open") return { ...usual, ask: usual.ask ?? status.ask ?? undefined };
  const praise = isPuzzles ? "Solved!" : "Well done!";
  return {
    ask: status.verdict === "solved" ? praise : "Not quite",
    controls: nextButtons(status),
  };
}

/** @param {ExerciseStatus} status */
function settled(status) {
  const { chapter, index } = locate(attempt.id);
  const { title, edition } = chapter.exercises[index];
  const place = edition ? capitalised(edition) : `${index + 1} of ${chapter.exercises.length}`;
  if (status.verdict === "solved") noteSolved(attempt.id);
  const basics = tally(chapters.slice(0, 1));
  if (!isPuzzles && basics.solved === basics.total) noteKnowsRules();
  document.body.classList.toggle("basics", !isPuzzles && !chapter.edition);
  const isDaily = isPuzzles && attempt.id === dailyPuzzle(chapters);
  showTitle(`${chapter.title} · ${place}`, isDaily ? `${title}, today’s` : title);
  coach(status, null);
  drawList(attempt.id);
  const isFirst = !document.body.dataset.exercise;
  document.body.dataset.verdict = status.verdict;
  document.body.dataset.exercise = attempt.id;
  // Once the game is over, the result stands where the controls were.
  const over = Boolean(state.scene.result);
  refill(byId("result-buttons"), ...(over ? nextButtons(status) : []));
  if (status.verdict !== "open") {
    /** @type {HTMLElement} */ (byId(over ? "result-buttons" : "controls").firstChild).focus();
  } else if (!isFirst && byKeyboard()) {
    // The button that led here has gone, and a new game gives the focus no lead.
    const isAtPlay = document.activeElement?.closest("#board, .coach, #controls *");
    if (!isAtPlay) board.spaces.focus();
  }
}

/**
 * @param {ExerciseStatus} status
 * @param {ExerciseHint | null} hint
 */
function coach(status, hint) {
  if (status !== attempt.status) return;
  const marked = hint?.marked.length ? hint.marked : status.marked;
  const move = hint?.move;
  const askHint = () =>
    attempt.status && attempt.hint().then((given) => coach(status, given), report);
  const help = move
    ? action("Show me", () => attempt.play(move).catch(report), "small")
    : action("Hint", askHint, "small");
  help.dataset.key = "help";
  const restart = action("Restart", () => attempt.open(attempt.id).catch(report), "quiet small");
  const buttons = [
    attempt.moves.length > 0 && restart,
    status.verdict === "open" && help,
    action(`All ${label.toLowerCase()}`, () => openPanel(label), "quiet small narrow-only", "All"),
  ];
  showWords({ ...status, marked }, buttons, hint?.text);
  board.light(marked);
}

/** Open what the address names, or else the first that is unsolved. */
async function follow() {
  const all = chapters.flatMap(({ exercises }) => exercises);
  const hash =
    isPuzzles && location.hash === "#today" ? `#${dailyPuzzle(chapters)}` : location.hash;
  const named = all.find(({ id }) => `#${id}` === hash);
  const { id } = named ?? all.find((each) => !isSolved(each.id)) ?? all[0];
  history.replaceState(null, "", `#${id}`);
  board.camera.reset();
  try {
    await attempt.open(id);
  } catch (error) {
    // A link to where the address is already would do nothing.
    if (attempt.id && location.hash === `#${id}`) history.replaceState(null, "", `#${attempt.id}`);
    throw error;
  }
}

try {
  await engineReady(isPuzzles ? "bots_ready" : "games_ready");
  const catalogue = await api.exercises.catalogue();
  chapters = isPuzzles ? catalogue.puzzles : catalogue.lessons;
  drawList = addList(label, chapters);
  attempt.screen.homeTab = label;
  addEventListener("hashchange", () => follow().catch(report));
  await follow();
} catch (error) {
  showGone(asRefusal(error).message);
}

/** A game of one person against the bots counts towards their level, and suggests the next. */

import { levelInfo, levelName } from "../home/levels.js";
import { enterTable, soloTable } from "../home/start.js";
import { highestBeaten, noteBeaten, suggestedLevel, suggestLevel } from "../learn/progress.js";
import { api } from "../net/api.js";
import { recall, remember } from "../ui/memory.js";
import { report, toast } from "../ui/toast.js";
import { action } from "./widgets.js";

/** @import { LevelInfo, TableMessage } from "../net/protocol.js" */

// The tables that were seen from their first round. Each counts once, and a record never does.
const BEGUN = "begun";
const MOST_BEGUN = 50;
const begun = () => recall(BEGUN).split(" ").filter(Boolean);

/** @type {LevelInfo[]} */
let levels = [];
export const levelsLoaded = api.options().then(
  (options) => {
    ({ levels } = options);
  },
  () => {}, // the game can do without a suggestion
);

/**
 * The weakest opponent's level, if one person plays against bots of the scale.
 * @param {TableMessage} table
 */
function challenge({ seats }) {
  const [own, ...otherPeople] = seats.filter(({ kind }) => kind !== "bot");
  const bots = seats.filter(({ kind }) => kind === "bot");
  const level = Math.min(...bots.map((seat) => levelInfo(levels, seat.level)?.number ?? 0));
  return own?.yours && otherPeople.length === 0 && level > 0 ? { seat: own.seat, level } : null;
}

/** @param {TableMessage} table */
function verdict(table) {
  const [played, { outcome, scene }] = [challenge(table), table];
  if (!played || !outcome || scene.result?.by_bot) return null;
  const { seat, level } = played;
  const won = outcome.winner === seat;
  const step = won ? 1 : outcome.winner || outcome.reason === "resigned" ? -1 : 0;
  return { won, level, next: levelInfo(levels, levelName(level + step))?.number ?? level };
}

/** @param {TableMessage} table */
export function followClimb(table) {
  const others = begun().filter((id) => id !== table.id);
  const isBegun = others.length < begun().length;
  if (!table.outcome) {
    const isNew = !isBegun && table.scene.turn <= table.seats.length;
    if (isNew) remember(BEGUN, [...others.slice(-MOST_BEGUN), table.id].join(" "));
    return;
  }
  const result = verdict(table);
  if (!isBegun || !result) return;
  remember(BEGUN, others.join(" "));
  // An idle win at a low level, or a loss at one far too high, does not move the climb that way.
  const was = suggestedLevel();
  if (result.won) suggestLevel(Math.max(was, result.next));
  else suggestLevel(Math.min(was, result.next));
  if (result.won && result.level > highestBeaten()) {
    noteBeaten(result.level);
    toast(`Level ${result.level} is the highest that you have beaten.`);
  }
}

/**
 * The same rules against the next level, up or down.
 * @param {TableMessage} table
 */
export function nextLevelButton(table) {
  const result = verdict(table);
  if (!result || result.next === result.level) return null;
  const name = table.seats.find((seat) => seat.yours && seat.name === recall("name"))?.name;
  const settings = { help: table.help, turn_seconds: table.timer?.seconds };
  const begin = () => soloTable(table.rules, result.next, name, settings);
  const made = action(`Try level ${result.next}`, () => enterTable(made, begin).catch(report));
  made.classList.toggle("primary", result.won);
  return made;
}

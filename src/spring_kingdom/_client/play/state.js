/** All that the page knows of the table, gathered from messages that send only what has changed. */

/** @import { Summary } from "../net/protocol.js" */

/** @typedef {Snapshot & { position: number }} Shown a snapshot, or a table's message */

/**
 * @typedef {object} State
 * @property {Shown} table
 * @property {Scene} scene
 * @property {Island} island
 * @property {import("./scene.js").Guide} guide
 * @property {Entry[]} log
 */

/** @type {Suit[]} */
export const SUITS = ["sword", "shield", "bow"];

/**
 * @param {State | null} old
 * @param {Shown} table
 * @returns {State}
 */
export function updated(old, table) {
  const { scene } = table;
  // The board animates only on the island that it has already drawn.
  const same = old && scene.island && JSON.stringify(scene.island) === JSON.stringify(old.island);
  const island = same ? old.island : (scene.island ?? old?.island);
  const guide = scene.guide ?? old?.guide;
  if (!island || !guide) throw new Error("The first scene has no island or no guide");
  const kept = old?.log.filter(({ index }) => index < scene.log.start) ?? [];
  return { table, scene, island, guide, log: [...kept, ...scene.log.entries] };
}

/**
 * The seats that are played at this screen.
 * @param {State} state
 */
export function ownSeats({ table }) {
  return table.seats.filter(({ yours }) => yours).map(({ seat }) => seat);
}

/**
 * What has happened since your last turn, and always at least the last turn.
 * @param {State} state
 */
export function recentEntries({ table, scene, log }) {
  if (scene.result) return [];
  if (scene.turn === 0) return log.slice(-1);
  const own = log.findLast(({ turn, player }) => player === table.viewpoint && turn < scene.turn);
  const lastTurn = scene.turn - 1;
  const watching = table.viewpoint === null || scene.players[table.viewpoint - 1].out;
  const since = watching ? lastTurn : Math.min(lastTurn, (own?.turn ?? 0) + 1);
  return log.filter(({ turn }) => turn >= Math.max(since, 1));
}

/**
 * The others' turns since your last one, once it is your move again.
 * @param {State} state
 */
export function missedEntries(state) {
  const { table, scene, log } = state;
  const hasPlayed = log.some(
    ({ turn, player }) => player === table.viewpoint && turn > 0 && turn < scene.turn,
  );
  if (!table.can.play || !hasPlayed) return [];
  return recentEntries(state).filter(({ player }) => player !== table.viewpoint);
}

/**
 * @param {Scene} scene
 * @param {string} space
 */
export const groupAt = (scene, space) => scene.groups.find(({ spaces }) => spaces.includes(space));

/**
 * Whether several people share this screen in mid-game. A record would show all their hands.
 * @param {Pick<Summary, "status" | "seats">} table
 */
export const keepsSecrets = ({ status, seats }) =>
  status !== "over" && seats.filter(({ yours }) => yours).length > 1;

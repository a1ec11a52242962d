/** The position in sentences, for those who cannot see it. Seats are named as the server names them. */

import { distance, middle, SPACING } from "../../board/geometry.js";
import { counted } from "../sentences.js";
import { groupAt, SUITS } from "../state.js";

// Clockwise from the top of the screen, so that north is where the Up key leads.
const COMPASS = "north north-east east south-east south south-west west north-west".split(" ");

/** @param {string[]} items */
export const listed = (items) => new Intl.ListFormat("en-GB").format(items);

/**
 * What stands on a space, as a sentence that names seats like the server's.
 * @param {Scene} scene
 * @param {string} space
 */
export function describe(scene, space) {
  const group = groupAt(scene, space);
  const castle = scene.castles.includes(space);
  if (!group) return castle ? "Empty castle" : "Open ground";
  const joined = scene.areas.find(({ spaces }) => spaces.includes(space))?.castles.length ?? 0;
  return [
    `{${group.seat}'s} ${group.suit}${castle ? " on a castle" : ""}`,
    group.spaces.length > 1 && `group of ${group.spaces.length}`,
    group.defence > group.spaces.length && `defends as ${group.defence}`,
    joined > 1 && `in an area that joins ${joined} castles`,
    group.threats.length > 0 && `threatened by ${group.threats.map((s) => `{${s}}`).join(" and ")}`,
  ]
    .filter(Boolean)
    .join(", ");
}

/**
 * @param {XY} from
 * @param {XY} to
 */
const bearing = ([x, y], [toX, toY]) =>
  (Math.round(Math.atan2(toX - x, y - toY) / (Math.PI / 4)) + 8) % 8;

/**
 * The spaces that touch a point of the grid, clockwise.
 * @param {Layout} layout
 * @param {XY} at
 */
function touching({ centres }, at) {
  return Object.keys(centres)
    .filter((space) => Math.abs(distance(centres[space], at) / SPACING - 1) < 0.1)
    .sort((a, b) => bearing(at, centres[a]) - bearing(at, centres[b]));
}

/**
 * @param {Scene} scene
 * @param {Layout} layout
 * @param {string} space
 */
export function surroundings(scene, layout, space) {
  const at = layout.centres[space];
  const neighbours = touching(layout, at);
  const water = layout.island.corners.length - neighbours.length;
  return [
    water > 0 ? `${space} has water on ${counted(water, "side")}.` : `${space} is landlocked.`,
    ...neighbours.map(
      (other) =>
        `To the ${COMPASS[bearing(at, layout.centres[other])]}, ${other}: ${describe(scene, other)}.`,
    ),
  ].join(" ");
}

/**
 * Where a tile would be laid.
 * @param {Scene} scene
 * @param {Layout} layout
 * @param {XY[]} cells
 */
export function tilePlace(scene, layout, cells) {
  const points = cells.map((cell) => layout.cell(cell));
  const side = COMPASS[bearing(middle(Object.values(layout.centres)), middle(points))];
  const shore = [...new Set(points.flatMap((point) => touching(layout, point)))].sort();
  const castles = shore.filter((space) => scene.castles.includes(space));
  const held = castles.map((space) => ` ${space}: ${describe(scene, space)}.`);
  return `The tile is to the ${side}, touching ${listed(shore)}.${held.join("")}`;
}

/** @param {Cards} cards */
const suits = (cards) =>
  listed(SUITS.flatMap((suit, index) => (cards[index] ? [counted(cards[index], suit)] : []))) ||
  "none";

/**
 * @param {Player} player
 * @param {boolean} open whether its secrets may be told
 */
export function cardsOf(player, open) {
  const { hand, deck, starting, income } = player;
  const prisoners = (player.prisoners ?? []).map(
    ([owner, cards]) => `${suits(cards)} from {${owner}}`,
  );
  return [
    `{${player.seat}'s} hand: ${open && hand ? suits(hand) : counted(player.hand_size, "card")}.`,
    `Deck: ${open && deck ? suits(deck) : counted(player.deck_size, "card")}.`,
    `Discard pile: ${suits(player.discard)}.`,
    starting.some(Boolean) && `Starting cards: ${suits(starting)}.`,
    prisoners.length > 0 && `Prisoners: ${prisoners.join("; ")}.`,
    income !== null && `Next draw: ${income}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

/**
 * How near a seat is to winning, and what it has on the board.
 * @param {State} state
 * @param {Player} player
 */
export function progressOf({ table, scene }, { seat, joined, out }) {
  if (out) return `{${seat}}: out of the game.`;
  const groups = scene.groups.filter((group) => group.seat === seat);
  const units = groups.flatMap(({ spaces }) => spaces);
  const targets = groups.flatMap(({ spaces, threats }) => (threats.length > 0 ? spaces : []));
  const danger = targets.length > 0 ? `, ${targets.length} threatened` : "";
  return `{${seat}}: ${joined} of ${table.rules.castles_to_win} castles joined; ${counted(units.length, "unit")}${danger}.`;
}

/** @param {Scene} scene */
export function emptyCastles(scene) {
  return scene.castles.filter((space) => !groupAt(scene, space)).sort();
}

/** @param {State} state */
export function summary(state) {
  const { scene } = state;
  return [
    scene.turn ? `Turn ${scene.turn}.` : "Setup.",
    ...scene.players.map((player) => progressOf(state, player)),
    `Empty castles: ${listed(emptyCastles(scene)) || "none"}.`,
    scene.warning,
    scene.result?.text,
  ]
    .filter(Boolean)
    .join(" ");
}

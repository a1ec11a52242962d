import assert from "node:assert/strict";
import { test } from "node:test";
import { keepsSecrets, missedEntries, recentEntries, updated } from "#client/play/state.js";
import { island, seats } from "../examples.js";

const entries = (...indices) => indices.map((index) => ({ index }));
const message = (start, indices, fields) => ({
  scene: { log: { start, entries: entries(...indices) }, guide: {}, ...fields },
});

/** Three players who have each made one move a turn, before the turn given. */
function game(turn, viewpoint) {
  const mover = (turn) => ((turn - 1) % 3) + 1;
  return {
    table: { viewpoint, can: { play: viewpoint === mover(turn) } },
    scene: { turn, result: null, players: [{}, {}, {}] },
    log: Array.from({ length: turn - 1 }, (_, index) => ({
      turn: index + 1,
      player: mover(index + 1),
    })),
  };
}
const turns = (found) => found.map(({ turn }) => turn);

test("a message adds to the log, or replaces its end after a take-back", () => {
  const first = updated(null, message(0, [0, 1], { island: island(2, 2) }));
  const second = updated(first, message(2, [2, 3]));
  assert.deepEqual(second.log, entries(0, 1, 2, 3));
  assert.deepEqual(updated(second, message(1, [1])).log, entries(0, 1));
});

test("the island stays the same object until it changes", () => {
  const first = updated(null, message(0, [], { island: island(2, 2) }));
  assert.equal(updated(first, message(0, [])).island, first.island);
  assert.equal(updated(first, message(0, [], { island: island(2, 2) })).island, first.island);
  assert.deepEqual(updated(first, message(0, [], { island: island(3, 2) })).island, island(3, 2));
});

test("recent moves are those since your turn, and for a spectator the last turn", () => {
  assert.deepEqual(turns(recentEntries(game(7, 1))), [5, 6]);
  assert.deepEqual(turns(recentEntries(game(7, 3))), [6]);
  assert.deepEqual(turns(recentEntries(game(7, null))), [6]);
});

test("you have missed moves only once you have played, and it is your move again", () => {
  assert.deepEqual(turns(missedEntries(game(7, 1))), [5, 6]);
  assert.deepEqual(missedEntries(game(7, 2)), []);
  assert.deepEqual(missedEntries(game(3, 3)), []);
});

test("hands are secret at a shared screen until the game is over", () => {
  assert.equal(keepsSecrets({ status: "playing", seats: seats(1, 2) }), true);
  assert.equal(keepsSecrets({ status: "playing", seats: seats(1) }), false);
  assert.equal(keepsSecrets({ status: "over", seats: seats(1, 2) }), false);
});

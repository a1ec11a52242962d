import assert from "node:assert/strict";
import { test } from "node:test";
import { awaitsMyVote, hasOthers, whereabouts } from "#client/online/people.js";
import { seats } from "../examples.js";

test("others are spectators and people elsewhere, and never bots", () => {
  const withBot = seats(1, 2).with(2, { kind: "bot" });
  assert.equal(hasOthers({ seats: withBot, spectators: 0 }), false);
  assert.equal(hasOthers({ seats: withBot, spectators: 1 }), true);
  assert.equal(hasOthers({ seats: seats(1, 2), spectators: 0 }), true);
});

test("a vote is asked only of the seats that have not given it", () => {
  const proposal = { waiting_for: [2] };
  assert.equal(awaitsMyVote({ proposal, seats: seats(2) }), true);
  assert.equal(awaitsMyVote({ proposal, seats: seats(1) }), false);
  assert.equal(awaitsMyVote({ proposal: null, seats: seats(2) }), false);
});

test("a bot in a person's seat matters more than their connection", () => {
  const seat = { kind: "person", connected: true, away: true };
  assert.equal(whereabouts(seat), "Away");
  assert.equal(whereabouts({ ...seat, level: "easy" }), "A bot is standing in");
  assert.equal(whereabouts({ ...seat, level: "easy", resigned: true }), "Resigned; a bot plays on");
});

import assert from "node:assert/strict";
import { test } from "node:test";
import { dailyPuzzle } from "#client/learn/daily.js";

const chapters = [["c", "a"], ["b"]].map((ids) => ({ exercises: ids.map((id) => ({ id })) }));
const on = (time) => dailyPuzzle(chapters, Date.parse(time));

test("a day has one puzzle, wherever its solver is", () => {
  assert.equal(on("2027-01-01T00:00Z"), on("2027-01-01T23:59Z"));
  assert.equal(on("2027-01-01T00:00Z"), on("2026-12-31T16:00-08:00"));
});

test("none comes again until all have come", () => {
  const days = [1, 2, 3, 4].map((day) => on(`2027-01-0${day}T12:00Z`));
  assert.deepEqual(days.slice(0, 3).sort(), ["a", "b", "c"]);
  assert.equal(days[3], days[0]);
});

import assert from "node:assert/strict";
import { test } from "node:test";
import { skeleton } from "#client/board/geometry.js";
import { bestAngle, Layout } from "#client/board/layout.js";
import { island } from "../examples.js";

test("an island turns to suit the frame, but not for a small gain", () => {
  const wide = island(8, 3);
  assert.equal(bestAngle(wide, { width: 400, height: 800 }, 0), 90);
  assert.equal(bestAngle(wide, { width: 800, height: 400 }, 90), 0);
  for (const angle of [0, 90])
    assert.equal(bestAngle(wide, { width: 500, height: 520 }, angle), angle);
});

test("a cell of the grid lies on its space at any angle", () => {
  for (const angle of [0, 30, -60, 90]) {
    const layout = new Layout(island(3, 3), angle);
    assert.deepEqual(layout.cell([2, 1]), layout.centres.C2);
  }
});

test("a shape joins spaces across a corner only within a whole block", () => {
  const [a1, a2, b1, b2] = Object.values(island(2, 2).spaces);
  assert.match(skeleton([a1, a2, b1, b2]), /M0,0 100,100/);
  assert.doesNotMatch(skeleton([a1, a2, b2]), /M0,0 100,100/);
});

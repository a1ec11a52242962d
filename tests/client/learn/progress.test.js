import "../window.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { isSolved, noteSolved, tally } from "#client/learn/progress.js";

const KEY = "spring-kingdom.solved.1";

function store(getItem, setItem) {
  Object.defineProperty(globalThis, "localStorage", {
    value: { getItem, setItem },
    configurable: true,
  });
}

test("what an earlier visit solved is read, and added to", () => {
  const stored = new Map([[KEY, "deploy attack"]]);
  store(
    (key) => stored.get(key),
    (key, value) => stored.set(key, value),
  );
  noteSolved("attack");
  noteSolved("win");
  assert.equal(stored.get(KEY), "deploy attack win");
  const exercises = ["deploy", "deploy-2", "win"].map((id) => ({ id }));
  assert.deepEqual(tally([{ exercises }]), { solved: 2, total: 3 });
});

test("where storage is off, progress lasts for the visit", () => {
  const refuse = () => {
    throw new Error("Storage is off");
  };
  store(refuse, refuse);
  assert.equal(isSolved("retreat"), false);
  noteSolved("retreat");
  assert.equal(isSolved("retreat"), true);
});

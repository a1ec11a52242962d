import assert from "node:assert/strict";
import { test } from "node:test";
import { counted, spoken } from "#client/play/sentences.js";
import { seats } from "../examples.js";

const SENTENCE = "{1} took {2's} bow. {1's} sword threatens {3}, and {3} threatens {1}.";

test("the only player at a screen is called you, with a capital to begin a sentence", () => {
  assert.equal(
    spoken({ table: { seats: seats(1) } }, SENTENCE),
    "You took Blue’s bow. Your sword threatens Gold, and Gold threatens you.",
  );
});

test("spectators, and players who share a screen, see names", () => {
  for (const own of [[], [1, 2]]) {
    assert.equal(
      spoken({ table: { seats: seats(...own) } }, SENTENCE),
      "Red took Blue’s bow. Red’s sword threatens Gold, and Gold threatens Red.",
    );
  }
});

test("a name that looks like a seat stays as it is", () => {
  const table = { seats: seats() };
  table.seats[0].name = "{2}";
  assert.equal(spoken({ table }, "{1} won."), "{2} won.");
});

test("only one of a thing is singular", () => {
  assert.deepEqual(
    [0, 1, 2].map((number) => counted(number, "bow")),
    ["0 bows", "1 bow", "2 bows"],
  );
});

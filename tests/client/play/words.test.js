import assert from "node:assert/strict";
import { test } from "node:test";
import { Layout } from "#client/board/layout.js";
import {
  cardsOf,
  describe,
  emptyCastles,
  surroundings,
  tilePlace,
} from "#client/play/access/words.js";
import { island } from "../examples.js";

const scene = {
  castles: ["A1", "B1", "C3"],
  groups: [{ seat: 1, suit: "bow", spaces: ["A1", "B1"], threats: [2] }],
  areas: [{ seat: 1, spaces: ["A1", "B1"], castles: ["A1", "B1"] }],
};

test("a space says what stands on it", () => {
  assert.equal(
    describe(scene, "A1"),
    "{1's} bow on a castle, group of 2, in an area that joins 2 castles, threatened by {2}",
  );
  assert.equal(describe(scene, "C3"), "Empty castle");
  assert.equal(describe(scene, "B2"), "Open ground");
  assert.deepEqual(emptyCastles(scene), ["C3"]);
});

test("north is the top of the screen, however the island is turned", () => {
  const around = (angle) => surroundings(scene, new Layout(island(3, 3), angle), "A3");
  assert.equal(
    around(0),
    "A3 has water on 2 sides. To the north, A2: Open ground. To the east, B3: Open ground.",
  );
  assert.match(around(90), /To the east, A2: .* To the south, B3: /);
});

test("a tile says where it is, and which castles it touches", () => {
  assert.equal(
    tilePlace(scene, new Layout(island(3, 3), 0), [
      [3, 1],
      [3, 2],
    ]),
    "The tile is to the east, touching C2 and C3. C3: Empty castle.",
  );
});

test("cards that are face down are only counted", () => {
  const none = [0, 0, 0];
  const piles = { hand: [2, 0, 1], hand_size: 3, deck: [0, 1, 0], deck_size: 1 };
  const player = { ...piles, seat: 1, discard: none, starting: none, prisoners: [], income: null };
  assert.equal(
    cardsOf(player, true),
    "{1's} hand: 2 swords and 1 bow. Deck: 1 shield. Discard pile: none.",
  );
  assert.equal(cardsOf(player, false), "{1's} hand: 3 cards. Deck: 1 card. Discard pile: none.");
});

import assert from "node:assert/strict";
import { test } from "node:test";
import { Connection } from "#client/net/table.js";

/** A connection, with the far end of its line in the test's hands. */
function connected(t) {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const sent = [];
  let listener;
  const connection = new Connection("abc", (given) => {
    listener = given;
    return { send: (message) => sent.push(message) };
  });
  const table = (start, moves, fields) =>
    listener.receive({
      type: "table",
      position: start + moves.length,
      history: { start, moves },
      ...fields,
    });
  const answer = (fields) => listener.receive({ id: sent.at(-1).id, type: "reply", ...fields });
  const refuse = (code) => answer({ type: "error", code, message: "Refused." });
  table(0, ["castle A1"], { legal_moves: ["pass", "castle B2", "draw sword bow"] });
  return { connection, sent, table, answer, refuse, lose: listener.lose };
}

test("the history is gathered from its changes, and a take-back shortens it", (t) => {
  const { connection, table } = connected(t);
  table(1, ["castle B2", "pass"]);
  assert.deepEqual(connection.history, ["castle A1", "castle B2", "pass"]);
  table(2, []);
  assert.deepEqual(connection.history, ["castle A1", "castle B2"]);
});

test("a request names the position, and resolves to its own reply", async (t) => {
  const { connection, sent, answer } = connected(t);
  const preview = connection.preview("pass");
  assert.deepEqual(sent, [{ id: 1, type: "preview", position: 1, move: "pass" }]);
  answer({ id: 7, preview: "another's" });
  answer({ preview: "its own" });
  assert.equal(await preview, "its own");
});

test("a refusal keeps its code and its words", async (t) => {
  const { connection, refuse } = connected(t);
  const played = connection.play("pass");
  refuse("stale");
  await assert.rejects(played, { code: "stale", message: "Refused." });
});

test("a move made offline waits for the link, and a chat line does not", async (t) => {
  const { connection, sent, table, answer, lose } = connected(t);
  lose(false);
  const played = connection.play("pass");
  await assert.rejects(connection.request("chat", { text: "Hello" }), { code: "offline" });
  assert.deepEqual(sent, []);
  table(1, []);
  assert.deepEqual(sent, [{ id: 1, type: "play", position: 1, move: "pass" }]);
  answer();
  await played;
});

for (const [move, shown] of [
  ["pass", "pass"],
  ["draw sword bow", "draw ? ?"],
]) {
  test(`"${move}" counts as played if only its reply was lost`, async (t) => {
    const { connection, sent, table, refuse, lose } = connected(t);
    const played = connection.play(move);
    lose(false);
    table(1, [shown]);
    assert.deepEqual(sent[1], sent[0]);
    refuse("stale");
    await assert.doesNotReject(played);
  });
}

test("a move that the game has overtaken says so", async (t) => {
  const { connection, table, refuse, lose } = connected(t);
  const played = connection.play("pass");
  lose(false);
  table(1, ["castle B2"]);
  refuse("stale");
  await assert.rejects(played, /moved on while you were offline/);
});

test("a link is lost, stranded, open again, and in the end gone", async (t) => {
  const { connection, table, lose } = connected(t);
  const links = [];
  connection.on("link", (link) => links.push(link));
  lose(false);
  t.mock.timers.tick(20_000);
  lose(false);
  table(1, []);
  const played = connection.play("pass");
  lose(true);
  assert.deepEqual(links, ["lost", "stranded", "open", "gone"]);
  await assert.rejects(played, { code: "offline" });
});

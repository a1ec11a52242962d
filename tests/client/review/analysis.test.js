import "../window.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { Analysis } from "#client/review/analysis.js";

/** Run an analysis whose events arrive one byte at a time. */
async function analysed(t, ...events) {
  const text = events.map((event) => `data: ${JSON.stringify(event)}\n\n`).join("");
  const bytes = [...new TextEncoder().encode(text)].map((byte) => Uint8Array.of(byte));
  t.mock.method(globalThis, "fetch", async () => new Response(ReadableStream.from(bytes)));
  const analysis = new Analysis("a record");
  await analysis.run();
  return analysis;
}

test("chances and verdicts are gathered, and turning points come in the order of play", async (t) => {
  const { chances, points, done, problem } = await analysed(
    t,
    { type: "chances", by_step: { 2: [0.25, 0.75] } },
    { type: "verdict", step: 5, verdict: { faults: ["It’s lost."] } },
    { type: "verdict", step: 4, verdict: null },
    { type: "verdict", step: 2, verdict: { faults: [] } },
    { type: "done" },
  );
  assert.deepEqual(chances[2], [0.25, 0.75]);
  assert.deepEqual(points, [
    { step: 2, verdict: { faults: [] } },
    { step: 5, verdict: { faults: ["It’s lost."] } },
  ]);
  assert.deepEqual([done, problem], [true, null]);
});

test("a stream that breaks off is a problem, and what came is kept", async (t) => {
  const { chances, done, problem } = await analysed(t, { type: "chances", by_step: { 0: [1, 0] } });
  assert.deepEqual([chances, done], [[[1, 0]], false]);
  assert.match(problem, /cannot be reached/);
});

test("an error in the stream is shown in its own words", async (t) => {
  const { problem } = await analysed(t, { type: "error", code: "busy", message: "Too busy." });
  assert.equal(problem, "Too busy.");
});

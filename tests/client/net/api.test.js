import "../window.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { address, pagePath, rulesAddress } from "#client/net/address.js";
import { api } from "#client/net/api.js";

// Here the site's root is the package's folder, which does for a path other than "/".
const ROOT = new URL("../../../src/spring_kingdom/", import.meta.url).pathname;

const answering = (t, response) => t.mock.method(globalThis, "fetch", async () => response);

test("addresses lie under the root, and the page's path is counted from it", () => {
  assert.equal(address(), ROOT);
  assert.equal(rulesAddress({ edition: "coast" }), `${ROOT}rules/coast`);
  assert.equal(rulesAddress({ edition: "coast", players: 3 }), `${ROOT}rules/coast?players=3`);
  globalThis.location = { pathname: `${ROOT}table/abc` };
  assert.deepEqual(pagePath(), ["table", "abc"]);
});

test("the pages that an answer names are put under the root, and nothing else is", async (t) => {
  const others = { url: "https://example.org/table/b", name: "/me", report: null };
  const fetch = answering(t, Response.json({ tables: [{ url: "/table/a" }, others] }));
  assert.deepEqual(await api.tables(), { tables: [{ url: `${ROOT}table/a` }, others] });
  assert.equal(fetch.mock.calls[0].arguments[0], `${ROOT}api/tables`);
});

test("a refusal keeps its code and its words", async (t) => {
  const refusal = { code: "not-found", message: "There is no such table." };
  answering(t, Response.json(refusal, { status: 404 }));
  await assert.rejects(api.removeTable("a"), refusal);
});

for (const status of [200, 502]) {
  test(`a proxy's own page with status ${status} means that the server is away`, async (t) => {
    answering(t, new Response("<h1>Proxy</h1>", { status }));
    await assert.rejects(api.status(), { code: "offline", message: new RegExp(`HTTP ${status}`) });
  });
}

test("a file has the server's name for it", async (t) => {
  const headers = { "content-disposition": 'attachment; filename="game.txt"' };
  answering(t, new Response("pass", { headers }));
  const record = await api.record("a");
  assert.deepEqual([record.name, await record.text()], ["game.txt", "pass"]);
});

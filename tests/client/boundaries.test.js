import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

const CLIENT = new URL("../../src/spring_kingdom/_client/", import.meta.url);
const FILES = readdirSync(CLIENT, { recursive: true })
  .map((path) => path.replaceAll("\\", "/"))
  .filter((path) => /\.(js|css|html)$/.test(path));

// A quoted path that begins with "/", the same in url(), or "/" alone where an address goes.
const FROM_ROOT =
  /["'`]\/[\w?#${]|url\(\/|(href|src|action)\s*[=:]\s*["'`]\/|(location\.\w+|replaceState|link|leave)\(.*["'`]\/["'`]/;
const TRANSPORT =
  /\bfetch\(|\b(WebSocket|EventSource|XMLHttpRequest)\b|["'`/]api\/|net\/(http|socket)\.js/;

/** The lines that match, each with its place. */
const found = (pattern, files) =>
  files.flatMap((path) =>
    readFileSync(new URL(path, CLIENT), "utf8")
      .split("\n")
      .flatMap((line, index) =>
        pattern.test(line) ? [`${path}:${index + 1}: ${line.trim()}`] : [],
      ),
  );

test("no address begins at the root, so that the site works under any path", () => {
  for (const line of [
    'href="/"',
    'href: "/"',
    "`/table/",
    "url(/art/a.svg)",
    'location.assign("/")',
  ]) {
    assert.match(line, FROM_ROOT);
  }
  assert.deepEqual(found(FROM_ROOT, FILES), []);
});

test("only net/ knows how the play layer is reached", () => {
  // These two fetch only the static site's own files.
  const inNet = (path) => /^(net\/|site\/(download|service-worker)\.js)/.test(path);
  assert.notDeepEqual(found(TRANSPORT, FILES.filter(inNet)), []);
  assert.deepEqual(
    found(
      TRANSPORT,
      FILES.filter((path) => !inNet(path)),
    ),
    [],
  );
});

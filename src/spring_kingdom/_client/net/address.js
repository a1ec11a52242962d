/**
 * Where the pages are. The site may be served under any path, so no address is written from "/".
 *
 * Every module names a page by the server's path for it. A static host has only files, so there
 * `table/abc` is `table.html?id=abc`, and all but the pages is in the folder of one release.
 */

import { site } from "./site.js";

/** The folder that holds `static` and `art`. */
export const FILES = new URL("../../", import.meta.url).pathname;
export const ROOT = site ? FILES.replace(/[^/]+\/$/, "") : FILES;

/** @param {string} path below the site's root, such as "rules/coast"; none for the home page */
export function address(path = "") {
  if (!site) return ROOT + path;
  const { pathname, searchParams, hash } = new URL(path, location.origin + ROOT);
  const [page, id] = pathname.slice(ROOT.length).split("/");
  if (["api", "art", "engine", "prepared", "static"].includes(page)) return FILES + path;
  const name = page === "rules" ? rulebookFor(id, searchParams) : page || "index";
  const isReadyMade = name.startsWith("rules-");
  const first = id ? [[page === "rules" ? "edition" : "id", decodeURIComponent(id)]] : [];
  const query = `${new URLSearchParams(isReadyMade ? [] : [...first, ...searchParams])}`;
  return `${ROOT}${name}.html${query && `?${query}`}${hash}`;
}

/**
 * The static site's page for a rule set: one that is ready made, or the one that asks the engine.
 * @param {string} edition
 * @param {URLSearchParams} changes
 */
function rulebookFor(edition, changes) {
  const books = site?.rulebooks ?? {};
  const wanted = Object.entries({ ...books[edition], edition, ...Object.fromEntries(changes) });
  const found = Object.entries(books).find(
    ([, rules]) =>
      Object.keys(rules).length === wanted.length &&
      wanted.every(([name, value]) => `${rules[name]}` === `${value}`),
  );
  return found ? `rules-${found[0]}` : "rules";
}

/**
 * Whether the play layer answers for a path, and no file does.
 * @param {string} pathname
 */
export const isAnswered = (pathname) => pathname.includes(`${FILES}api/`);

/** This page's path below the site's root, in parts, such as ["table", "abc"]. */
export function pagePath() {
  const path = location.pathname.slice(ROOT.length);
  if (!site) return path.split("/");
  // Some hosts take ".html" off an address.
  const page = path.replace(/\.html$/, "").replace(/^index$/, "");
  const id = new URLSearchParams(location.search).get("id");
  return id ? [page, id] : [page];
}

/**
 * A rule set as the query of an address.
 * @param {Rules} rules
 */
export function rulesQuery(rules) {
  return new URLSearchParams(Object.entries(rules).map(([name, value]) => [name, `${value}`]));
}

/**
 * The page that explains exactly these rules.
 * @param {Rules} rules
 */
export function rulesAddress(rules) {
  const query = rulesQuery(rules);
  query.delete("edition");
  return address(`rules/${rules.edition}${`${query}` && `?${query}`}`);
}

/** @param {string} hostname */
export const isThisComputer = (hostname) => ["localhost", "127.0.0.1", "[::1]"].includes(hostname);

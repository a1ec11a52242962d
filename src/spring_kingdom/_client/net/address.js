/** Where the pages are. The site may be served under any path, so no address is written from "/". */

const ROOT = new URL("../../", import.meta.url).pathname;

/** @param {string} path below the site's root, such as "rules/coast"; none for the home page */
export const address = (path = "") => ROOT + path;

/** This page's path below the site's root, in parts, such as ["table", "abc"]. */
export const pagePath = () => location.pathname.slice(ROOT.length).split("/");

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

/** Stands in for the page of rules that are not ready made, until the engine has written it. */

import { address, rulesAddress } from "../net/address.js";
import { api } from "../net/api.js";
import { asRefusal } from "../net/refusal.js";
import { site } from "../net/site.js";
import { byId, fill } from "../ui/dom.js";

const query = new URLSearchParams(location.search);
const [standard] = Object.values(site?.rulebooks ?? {});
const asked = query.size
  ? { edition: standard.edition, ...Object.fromEntries(query) }
  : (site?.rules ?? standard);
const best = new URL(rulesAddress(asked) + location.hash, location.href);

if (best.search) {
  await api.rulesPage(query).then(show, (error) => fill(byId("message"), asRefusal(error).message));
} else {
  location.replace(best);
}

/** @param {{ html: string }} page as the server would send it from `rules/EDITION` */
async function show({ html }) {
  const { title, body } = new DOMParser().parseFromString(html, "text/html");
  for (const link of body.querySelectorAll('a[href^=".."]')) {
    link.setAttribute("href", address(link.getAttribute("href")?.slice("../".length)));
  }
  document.title = title;
  document.body.replaceWith(body);
  document.getElementById(location.hash.slice(1))?.scrollIntoView();
  await import("../rules.js");
}

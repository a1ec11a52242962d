/** The server's list of editions, options, presets and bots, from which the forms are drawn. */

import { api } from "../net/api.js";
import { site } from "../net/site.js";

/** The preset of the rules that a static site was published with. */
export const UNDER_TEST = "under test";

/** @type {import("../net/protocol.js").Options} unset until it is loaded */
export let catalogue;

export async function loadCatalogue() {
  catalogue = await api.options();
  if (!site?.rules) return;
  const { edition, players, ...options } = site.rules;
  const preset = { name: UNDER_TEST, edition, options, median_turns: null, minutes: null };
  const standard = catalogue.presets.filter((p) => p.edition === edition && p.name === "standard");
  catalogue.presets.push(...standard.map(({ players }) => ({ ...preset, players })));
}

/** The server's list of editions, options, presets and bots, from which the forms are drawn. */

import { api } from "../net/api.js";

/** @type {import("../net/protocol.js").Options} unset until it is loaded */
export let catalogue;

export async function loadCatalogue() {
  catalogue = await api.options();
}

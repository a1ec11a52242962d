/** The option `tiles`. Only Python reads its text. */

import { api } from "../net/api.js";

/** @import { Fault, Rules, TileSet } from "../net/protocol.js" */

/** @type {Map<string, TileSet>} */
const known = new Map();

/**
 * The tiles of a rule set, whether its own or one named shape.
 * @param {Rules} rules
 */
export async function tilesOf({ tiles, tile, grid }) {
  const query = new URLSearchParams({ tiles: `${tiles ?? tile}` });
  if (grid) query.set("grid", `${grid}`);
  const found = known.get(`${query}`) ?? (await api.tiles(query));
  known.set(`${query}`, found);
  return found;
}

/** @param {Fault} fault of the option `tiles` */
export const aboutTiles = ({ tile, reason }) => `${tile ? `Tile ${tile}` : "This set"} ${reason}`;

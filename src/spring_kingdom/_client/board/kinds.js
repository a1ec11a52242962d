/** How each kind of move shows on the board. */

/**
 * @typedef {object} Shown
 * @property {true} [builds] a castle comes to its last space
 * @property {true} [travels] from its first space to its second
 * @property {true} [strikes] its unit is crossed out
 */

/** @type {Record<string, Shown>} Units that come and go, and a tile, show by themselves. */
const BY_KIND = {
  tile: {},
  castle: { builds: true },
  garrison: {},
  relocate: { builds: true, travels: true },
  draw: {},
  deal: {},
  retreat: {},
  deploy: {},
  attack: { strikes: true },
  advance: { travels: true },
  release: {},
  take: {},
  extra: {},
  pass: {},
  resign: {},
};

/** @param {string} kind */
export function shownAs(kind) {
  if (kind in BY_KIND) return BY_KIND[kind];
  throw new Error(`"${kind}" has no marks: add it to BY_KIND in board/kinds.js`);
}

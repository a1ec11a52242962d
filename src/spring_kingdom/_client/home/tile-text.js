/** The `tiles` option as the server spells it: `5 flower, 4 X.X.X/.X`. */

/** @import { Options, Rules } from "../net/protocol.js" */
/** @import { Cell } from "../ui/tile-picture.js" */
/** @typedef {{ cells: Cell[], count: string }} Tile a count of "" is as many as are wanted */

/**
 * The tiles of a rule set, whether its own or one named shape.
 * @param {Rules} rules
 * @param {Options["shapes"]} shapes
 * @returns {{ isHex: boolean, tiles: Tile[] }}
 */
export function readTiles(rules, shapes) {
  const text = `${rules.tiles ?? rules.tile ?? Object.keys(shapes)[0]}`;
  const isHex = (rules.grid ?? shapes[text].grid) === "hex";
  const tiles = text.split(", ").map((entry) => {
    const [shape, count = ""] = entry.split(" ").reverse();
    return { cells: shapes[shape]?.cells ?? cellsOf(shape, isHex), count };
  });
  return { isHex, tiles };
}

/**
 * @param {string} picture
 * @param {boolean} isHex
 * @returns {Cell[]}
 */
function cellsOf(picture, isHex) {
  return picture
    .split("/")
    .flatMap((row, y) =>
      [...row.matchAll(/X/g)].map(
        ({ index }) => /** @type {Cell} */ ([isHex ? Math.floor((index - y) / 2) : index, y]),
      ),
    );
}

/**
 * Text that the server reads, and then spells its own way.
 * @param {Tile[]} tiles
 */
export function writeTiles(tiles) {
  return tiles.map(({ cells, count }) => `${count} ${cells.join(" ")}`.trim()).join("; ");
}

/** @param {string} message the server's, about the option `tiles` */
export function aboutTiles(message) {
  return message
    .replace(/^[^:]*: tiles: tile (\d+)( \(".*?"\))?/, "Tile $1")
    .replace(/^[^:]*: tiles /, "This set ");
}

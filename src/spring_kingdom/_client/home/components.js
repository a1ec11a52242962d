/** The designer's own tiles and decks, and their rows among the options. */

import { api } from "../net/api.js";
import { asRefusal } from "../net/refusal.js";
import { alertLine, button, fill, h, icon } from "../ui/dom.js";
import { tilePicture } from "../ui/tile-picture.js";
import { report } from "../ui/toast.js";
import { catalogue } from "./catalogue.js";

/** @import { Fault, TileSet } from "../net/protocol.js" */

/** @typedef {(changes: Record<string, Value | undefined>) => void} Change */

export const SUIT_COUNTS = ["swords", "shields", "bows"];

/**
 * @param {string} draftKey the form's
 * @param {() => Rules} chosen
 * @param {Change} change
 */
export function tilesRow(draftKey, chosen, change) {
  const row = h("div", { "data-component": "tiles" });
  const pictures = h("div.own-tiles.row.wrap");
  /** @param {Partial<Rules>} rules */
  const take = ({ tiles, grid, flip_tiles }) => {
    change({ tiles, grid, flip_tiles, tile: undefined });
    draw().catch(report);
    edit.focus();
  };
  const open = async () => {
    const { TileEditor } = await import("./tile-editor.js");
    const rules = chosen();
    const set = await tilesOf({ tile: Object.keys(catalogue.shapes)[0], ...rules });
    if (!document.querySelector(".tile-editor")) new TileEditor(rules, set, draftKey, take);
  };
  const edit = button("", () => open().catch(report), "small");
  const draw = async () => {
    const rules = chosen();
    fill(edit, rules.tiles ? "Edit tiles…" : "Draw tiles…");
    pictures.hidden = !rules.tiles;
    if (!rules.tiles) return;
    const { grid, tiles } = await tilesOf(rules);
    const shown = tiles.map(({ cells, count }) =>
      h("span.row", tilePicture(cells, grid === "hex"), count ? `×${count}` : "any number"),
    );
    const flipped = rules.flip_tiles === true && h("span.row", "Either face up");
    fill(
      pictures,
      ...shown,
      flipped,
      button("Use a standard shape", () => take({}), "small quiet"),
    );
  };
  draw().catch(report);
  const help = "Any shapes, with a count of each, in place of the one shape.";
  fill(row, h("b", "Your own tiles"), edit, h("p.help", help), pictures);
  return row;
}

/**
 * @param {Rules} rules
 * @param {() => void} drop
 */
export function islandRow(rules, drop) {
  const picture = h("div.own-tiles.row.wrap");
  shapesOf(rules).then(
    ({ grid, tiles }) => picture.prepend(tilePicture(tiles[0].cells, grid === "hex")),
    (error) => picture.prepend(alertLine(asRefusal(error).message)),
  );
  picture.append(button("Lay tiles instead", drop, "small quiet"));
  const help = h("p.help", "Every game begins on this board, with its castles and first units.");
  return h("div", { "data-component": "island" }, h("b", "Fixed island"), help, picture);
}

/** @param {Rules} rules with their own tiles, or a fixed island */
export const shapesOf = (rules) => (rules.island ? api.island(rules) : tilesOf(rules));

/**
 * @param {Rules} rules
 * @param {Change} change
 */
export function deckRow(rules, change) {
  const boxes = catalogue.components
    .filter(({ name }) => SUIT_COUNTS.includes(name))
    .map(({ name, label, allowed }) => {
      const limits = { type: "number", min: allowed[0], max: allowed.at(-1) };
      const box = h("input", { ...limits, name, value: rules[name] });
      box.addEventListener("input", () =>
        change({ [name]: box.value ? Number(box.value) : undefined }),
      );
      return h("label", h("span", icon(`unit-1-${name.slice(0, -1)}`), ` ${label}`), box);
    });
  return h(
    "div",
    { "data-component": "deck" },
    h("b", "Uneven deck"),
    h("p.help", "A count for one suit, in place of the count for all."),
    h("div.own-deck", ...boxes),
  );
}

/** @type {Map<string, TileSet>} */
const known = new Map();

/**
 * The tiles of a rule set, whether its own or one named shape. Only Python reads their text.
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

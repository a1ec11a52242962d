/** The dialog in which a set of tiles is drawn. The server judges the set. */

import { rulesQuery } from "../net/address.js";
import { api } from "../net/api.js";
import { asRefusal } from "../net/refusal.js";
import { buttonRow, closeButton, openDialog } from "../ui/dialog.js";
import { button, capitalised, fill, h } from "../ui/dom.js";
import { choices } from "../ui/fields.js";
import { Draft } from "../ui/memory.js";
import { tilePicture } from "../ui/tile-picture.js";
import { catalogue } from "./catalogue.js";
import { aboutTiles } from "./components.js";
import { centred, regridded, TileCanvas } from "./tile-canvas.js";

/** @import { TileSet } from "../net/protocol.js" */
/** @import { Cell } from "../ui/tile-picture.js" */
/** @typedef {{ cells: Cell[], count: string }} Tile a count of "" is as many as are wanted */
/** @typedef {{ isHex: boolean, tiles: Tile[], flip: boolean }} Drawing */

const GRIDS = [
  { value: "hex", label: "Hexagons" },
  { value: "square", label: "Squares" },
];
const PAUSE_MS = 300;

export class TileEditor {
  #game;
  #isHex;
  #tiles;
  #current;
  #grids;
  /** @type {Draft<Drawing>} */
  #draft;
  /** @type {string[]} each drawing since the set that is in use, as JSON */
  #history = [];
  #undo = button("Undo", () => this.#goBack());
  #recovered = h("p.help", "This is the drawing that you left unfinished.");
  #timer = 0;
  #checks = 0;
  #list = h("div.tile-list.wrap", { role: "group", "aria-label": "The set" });
  #canvas = new TileCanvas();
  #shapeButtons = h("div.wrap");
  #count = h("input", { type: "number", min: 1, placeholder: "Any number" });
  #flip = h("input", { type: "checkbox" });
  #first = button("Start with this one", () => this.#putFirst(), "small");
  #remove = button("Remove", () => this.#drop(), "small");
  #verdict = h("p.tile-verdict.callout", { role: "status" });

  /**
   * @param {Rules} rules
   * @param {TileSet} set its tiles
   * @param {string} draftKey the form's
   * @param {(checked: Rules) => void} onDone gets rules with the set as the server spells it
   */
  constructor(rules, set, draftKey, onDone) {
    const isHex = set.grid === "hex";
    this.#game = { edition: rules.edition, players: rules.players ?? 2 };
    this.#isHex = isHex;
    this.#tiles = set.tiles.map(({ cells, count }) => ({
      cells: centred(cells, isHex),
      count: `${count ?? ""}`,
    }));
    this.#current = this.#tiles[0];
    this.#flip.checked = rules.flip_tiles === true;
    this.#grids = choices("Spaces", GRIDS, set.grid, (grid) => {
      this.#isHex = grid === "hex";
      for (const tile of this.#tiles) tile.cells = regridded(tile.cells, this.#isHex);
      this.#select(this.#current);
    });
    this.#draft = new Draft(`${draftKey}.tiles`);
    const unfinished = this.#draft.read();
    this.#note();
    this.#flip.addEventListener("change", () => this.#changed());
    this.#count.addEventListener("input", () => {
      this.#current.count = this.#count.value;
      this.#changed();
    });
    const use = async () => {
      const checked = await this.#check();
      if (!checked || !dialog.open) return;
      this.#draft.keep(null);
      dialog.close();
      onDone(checked);
    };
    const dialog = openDialog(
      "Your own tiles",
      h("p.help", "Click spaces to draw each shape. Players lay any tile that is left."),
      this.#recovered,
      this.#list,
      h("div.tile-workspace", this.#canvas.element, this.#tools()),
      h(
        "footer",
        this.#verdict,
        buttonRow(this.#undo, closeButton("Cancel"), button("Use these tiles", use, "primary")),
      ),
    );
    dialog.classList.add("tile-editor");
    if (unfinished) this.#show(unfinished);
    this.#recovered.hidden = !unfinished;
    this.#select(this.#current, true);
  }

  /** Keep the drawing as it now is, for Undo and for the next time that the dialog opens. */
  #note() {
    const drawing = { isHex: this.#isHex, tiles: this.#tiles, flip: this.#flip.checked };
    const text = JSON.stringify(drawing);
    if (text !== this.#history.at(-1)) this.#history.push(text);
    this.#draft.keep(text === this.#history[0] ? null : drawing);
    this.#undo.disabled = this.#history.length === 1;
    if (this.#undo.disabled) this.#recovered.hidden = true;
  }

  #goBack() {
    this.#history.pop();
    this.#show(JSON.parse(this.#history[this.#history.length - 1]));
    this.#select(this.#current, this.#history.length === 1);
  }

  /** @param {Drawing} drawing */
  #show({ isHex, tiles, flip }) {
    this.#current = tiles[this.#tiles.indexOf(this.#current)] ?? tiles[0];
    this.#isHex = isHex;
    this.#tiles = tiles;
    this.#flip.checked = flip;
    for (const input of this.#grids.querySelectorAll("input")) {
      input.checked = (input.value === "hex") === isHex;
    }
  }

  #tools() {
    return h(
      "div.tile-tools.stack",
      h("label", "How many of this shape", this.#count),
      this.#shapeButtons,
      h("div.wrap", this.#first, this.#remove),
      this.#grids,
      h("label.tile-flip.row", this.#flip, "Tiles may be flipped over"),
    );
  }

  #putFirst() {
    this.#tiles = [this.#current, ...this.#tiles.filter((tile) => tile !== this.#current)];
    this.#select(this.#current, true);
  }

  #drop() {
    this.#tiles = this.#tiles.filter((tile) => tile !== this.#current);
    this.#select(this.#tiles[0], true);
  }

  /** @param {Tile} tile */
  #select(tile, focus = false) {
    this.#current = tile;
    this.#count.value = tile.count;
    this.#first.disabled = tile === this.#tiles[0];
    this.#remove.disabled = this.#tiles.length === 1;
    const paint = () =>
      this.#canvas.show(tile.cells, this.#isHex, (cells) => {
        tile.cells = cells;
        this.#changed();
      });
    /** @param {Tile["cells"]} cells */
    const redraw = (cells) => () => {
      tile.cells = cells;
      paint();
      this.#changed();
    };
    const named = Object.entries(catalogue.shapes)
      .filter(([, { grid }]) => (grid === "hex") === this.#isHex)
      .map(([name, { cells }]) =>
        button(capitalised(name), redraw(centred(cells, this.#isHex)), "small"),
      );
    fill(this.#shapeButtons, button("Clear", redraw([]), "small"), ...named);
    paint();
    this.#changed();
    const chip = this.#list.children[this.#tiles.indexOf(tile)];
    if (focus && chip instanceof HTMLElement) chip.focus();
  }

  #changed() {
    const chips = this.#tiles.map((tile, i) => {
      const caption = [tile.count && `×${tile.count}`, i === 0 && "(laid first)"].filter(Boolean);
      const attributes = {
        type: "button",
        "aria-label": [`Tile ${i + 1}`, ...caption].join(", "),
        "aria-pressed": tile === this.#current,
        onclick: () => this.#select(tile, true),
      };
      return h(
        "button.button.tile-chip",
        attributes,
        tilePicture(tile.cells, this.#isHex),
        caption.join(" ") || "Any",
      );
    });
    const add = () => {
      this.#tiles.push({ cells: [], count: "" });
      this.#select(this.#tiles[this.#tiles.length - 1], true);
    };
    fill(this.#list, ...chips, button("Add a shape", add, "tile-chip"));
    this.#note();
    this.#checks += 1;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#check(), PAUSE_MS);
  }

  /** @returns {Promise<Rules | null>} */
  async #check() {
    clearTimeout(this.#timer);
    const asked = this.#checks;
    /** @param {string} text */
    const say = (text, isFault = true) => {
      if (asked !== this.#checks) return;
      this.#verdict.classList.toggle("fault", isFault);
      fill(this.#verdict, text);
      // On a phone a long verdict would cover the field.
      if (document.activeElement === this.#count) this.#count.scrollIntoView({ block: "nearest" });
    };
    const empty = this.#tiles.findIndex(({ cells }) => cells.length === 0);
    const odd = this.#tiles.findIndex(({ count }) => !/^\d{0,6}$/.test(count));
    if (empty >= 0) say(`Tile ${empty + 1} is empty: click its spaces on the sheet.`);
    else if (odd >= 0) say(`Tile ${odd + 1} needs a whole number, or none.`);
    if (empty >= 0 || odd >= 0) return null;
    const grid = this.#isHex ? "hex" : "square";
    // As positions, which the answer spells in the usual way.
    const tiles = this.#tiles.map(({ cells, count }) => `${count} ${cells.join(" ")}`.trim());
    const set = { tiles: tiles.join("; "), grid, flip_tiles: this.#flip.checked };
    try {
      const { rules } = await api.checkRules(rulesQuery({ ...this.#game, ...set }));
      say(`This set can be laid by ${rules.players} players.`, false);
      return rules;
    } catch (error) {
      const { message, about } = asRefusal(error);
      say(about?.option === "tiles" ? aboutTiles(about) : message);
      return null;
    }
  }
}

/** The sheet of spaces on which one tile is drawn. */

import { ARROWS, fill, h } from "../ui/dom.js";

/** @import { Cell } from "../ui/tile-picture.js" */

const SIDE = 9; // any tile fits

/**
 * @param {number} row
 * @param {boolean} isHex
 */
const indent = (row, isHex) => (isHex ? Math.floor(row / 2) : 0);

/**
 * The cells, moved to the middle of the sheet.
 * @param {Cell[]} cells
 * @param {boolean} isHex
 * @returns {Cell[]}
 */
export function centred(cells, isHex) {
  /** @param {number[]} places */
  const shift = (places) => Math.floor((SIDE - Math.min(...places) - Math.max(...places) - 1) / 2);
  const down = shift(cells.map(([, r]) => r));
  const right = shift(cells.map(([q, r]) => q + indent(r + down, isHex)));
  return cells.map(([q, r]) => [q + right, r + down]);
}

/**
 * The same marks on the sheet of the other grid.
 * @param {Cell[]} cells
 * @param {boolean} toHex
 * @returns {Cell[]}
 */
export function regridded(cells, toHex) {
  return cells.map(([q, r]) => [q + indent(r, !toHex) - indent(r, toHex), r]);
}

export class TileCanvas {
  element = h("div", {
    role: "group",
    "aria-label": "The tile’s spaces. Arrow keys move, and Space adds or removes one.",
    onkeydown: (event) => this.#move(event),
  });
  /** @type {HTMLButtonElement[][]} */
  #rows = [];

  /**
   * @param {Cell[]} cells
   * @param {boolean} isHex
   * @param {(cells: Cell[]) => void} onDraw
   */
  show(cells, isHex, onDraw) {
    const drawn = new Map(cells.map((cell) => [`${cell}`, cell]));
    const places = [...Array(SIDE).keys()];
    this.#rows = places.map((row) =>
      places.map((column) => {
        /** @type {Cell} */
        const cell = [column - indent(row, isHex), row];
        const space = h("button", {
          type: "button",
          tabindex: -1,
          "aria-label": `Row ${row + 1}, space ${column + 1}`,
          "aria-pressed": drawn.has(`${cell}`),
          onclick: () => {
            if (!drawn.delete(`${cell}`)) drawn.set(`${cell}`, cell);
            space.ariaPressed = `${drawn.has(`${cell}`)}`;
            this.#rest(space);
            onDraw([...drawn.values()]);
          },
        });
        return space;
      }),
    );
    this.element.className = `tile-canvas ${isHex ? "hex" : "square"}`;
    fill(this.element, ...this.#rows.map((row) => h("div", ...row)));
    this.#rest(this.#rows[SIDE >> 1][SIDE >> 1]);
  }

  /** @param {HTMLButtonElement} space becomes the sheet's one stop for the Tab key */
  #rest(space) {
    for (const other of this.#rows.flat()) other.tabIndex = other === space ? 0 : -1;
  }

  /** @param {KeyboardEvent} event */
  #move(event) {
    const step = ARROWS[event.key];
    if (!step) return;
    event.preventDefault();
    const index = this.#rows.flat().indexOf(/** @type {HTMLButtonElement} */ (event.target));
    const next = this.#rows[Math.floor(index / SIDE) + step[1]]?.[(index % SIDE) + step[0]];
    if (!next) return;
    this.#rest(next);
    next.focus();
  }
}

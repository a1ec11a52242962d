/** The editor's controls: the pieces to put on the board, and the form for all the rest. */

import { clamp } from "../board/geometry.js";
import { openPanel } from "../play/panel.js";
import { counted } from "../play/sentences.js";
import { SUITS } from "../play/state.js";
import { action, glyph } from "../play/widgets.js";
import { capitalised, h, icon } from "../ui/dom.js";

/** @import { Suit } from "../play/scene.js" */
/** @import { Child } from "../ui/dom.js" */
/** @import { Edits } from "./review.js" */
/** @import { ReviewPage } from "./page.js" */

/** @typedef {(change: (edits: Edits) => void) => void} Changer */

const MOST = 30;

/**
 * @param {string} label
 * @param {boolean} pressed
 * @param {() => unknown} press
 * @param {Child[]} content
 */
function toggle(label, pressed, press, ...content) {
  const button = action(label, press, "pick", ...content);
  button.ariaPressed = `${pressed}`;
  return button;
}

export class Palette {
  #page;
  #onChange;
  #seat;
  /** @type {Suit | "castle" | "eraser"} */
  #piece = "sword";

  /**
   * @param {ReviewPage} page
   * @param {() => void} onChange
   */
  constructor(page, onChange) {
    this.#page = page;
    this.#onChange = onChange;
    this.#seat = page.you ?? 1;
  }

  controls() {
    const owners = this.#page.players.map(({ name }, index) => {
      const choose = () => {
        this.#seat = index + 1;
        if (this.#piece === "castle" || this.#piece === "eraser") this.#piece = "sword";
        this.#onChange();
      };
      return toggle(
        `Units of ${name}`,
        this.#seat === index + 1,
        choose,
        icon(`seat-${index + 1}`),
      );
    });
    /**
     * @param {Suit | "castle" | "eraser"} piece
     * @param {Child} picture
     */
    const tool = (piece, picture) => {
      const choose = () => {
        this.#piece = piece;
        this.#onChange();
      };
      return toggle(capitalised(piece), this.#piece === piece, choose, picture);
    };
    const pieces = [
      ...SUITS.map((suit) => tool(suit, icon(`unit-${this.#seat}-${suit}`))),
      tool("castle", icon("castle")),
      tool("eraser", glyph("eraser")),
    ];
    return [
      h(
        "div",
        { class: "palette" },
        h("div", { class: "owners", role: "group", "aria-label": "Whose units" }, ...owners),
        action("Hands…", () => openPanel("Review"), "narrow-only"),
        h("div", { class: "pieces", role: "group", "aria-label": "Piece" }, ...pieces),
      ),
    ];
  }

  /**
   * What pressing a space would take away. Putting a piece where its twin stands removes that.
   * @param {Edits} edits
   * @param {string} space
   */
  #removes({ units, castles }, space) {
    const [unit, castle] = [units[space], castles.includes(space)];
    if (this.#piece === "eraser") return unit ? "unit" : castle ? "castle" : null;
    if (this.#piece === "castle") return castle ? "castle" : null;
    return unit?.seat === this.#seat && unit.suit === this.#piece ? "unit" : null;
  }

  /**
   * @param {Edits} edits
   * @param {string} space
   */
  verb(edits, space) {
    const removed = this.#removes(edits, space);
    if (removed) return `Remove the ${removed}`;
    return this.#piece === "eraser" ? "" : `Put a ${this.#piece} here`;
  }

  /**
   * @param {Edits} edits
   * @param {string} space
   */
  apply(edits, space) {
    const removed = this.#removes(edits, space);
    if (removed === "unit") delete edits.units[space];
    else if (removed) edits.castles = edits.castles.filter((castle) => castle !== space);
    else if (this.#piece === "castle") edits.castles.push(space);
    else if (this.#piece !== "eraser") edits.units[space] = { seat: this.#seat, suit: this.#piece };
  }
}

/**
 * @param {string} what
 * @param {Child} picture
 * @param {string} words
 * @param {number} count
 * @param {(by: number) => void} add
 */
function stepper(what, picture, words, count, add) {
  const fewer = action(`Fewer ${what}`, () => add(-1), "quiet step", "−");
  const more = action(`More ${what}`, () => add(1), "quiet step", "+");
  fewer.ariaDisabled = `${count === 0}`;
  const value = h("span", { role: "img", "aria-label": words }, picture, `${count}`);
  return h("div", { class: "stepper" }, fewer, value, more);
}

/**
 * @param {ReviewPage} page
 * @param {Edits} edits
 * @param {Changer} change
 */
export function handsForm(page, { hands, mover, reserve }, change) {
  /** @param {number} count */
  const bounded = (count) => clamp(count, 0, MOST);
  const rows = page.players.map(({ name }, index) => {
    const seat = index + 1;
    const moves = () => change((edits) => Object.assign(edits, { mover: seat }));
    const steppers = SUITS.map((suit, n) =>
      stepper(
        `${suit}s for ${name}`,
        icon(suit),
        counted(hands[index][n], suit),
        hands[index][n],
        (by) =>
          change((edits) => {
            edits.hands[index][n] = bounded(edits.hands[index][n] + by);
          }),
      ),
    );
    const first = toggle(`${name} to move`, mover === seat, moves, "to move");
    return h("li", {}, h("p", {}, ...page.say(`{${seat}}`), first), h("div", {}, ...steppers));
  });
  const spare = stepper(
    "reserve castles",
    icon("keep"),
    counted(reserve, "castle"),
    reserve,
    (by) => change((edits) => Object.assign(edits, { reserve: bounded(edits.reserve + by) })),
  );
  const hasReserve = Boolean(page.screen.state?.table.rules.reserve_castles);
  return [
    h("h2", {}, "Hands and mover"),
    h("ul", { class: "hands" }, ...rows),
    hasReserve && h("div", { class: "reserve" }, "Castles in the reserve", spare),
  ];
}

/** The editor's controls: the pieces to put on the board, and the form for all the rest. */

import { clamp } from "../board/geometry.js";
import { openPanel } from "../play/panel.js";
import { counted } from "../play/sentences.js";
import { state } from "../play/shown.js";
import { SUITS } from "../play/state.js";
import { action, glyph, written } from "../play/widgets.js";
import { capitalised, h, icon } from "../ui/dom.js";
import { page } from "./page.js";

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

/**
 * @param {Edits} edits
 * @param {string} space
 * @param {boolean} sinks with all that is on it; or else the water round it becomes land
 */
function shape(edits, space, sinks) {
  // A second press may come before the space has gone from the screen.
  if (edits.land?.some((done) => done.space === space && done.sinks)) return;
  edits.land = [...(edits.land ?? []), { space, sinks }];
  if (!sinks) return;
  delete edits.units[space];
  edits.castles = edits.castles.filter((castle) => castle !== space);
}

export class Palette {
  #seat = page.you ?? 1;
  /** @type {Suit | "castle" | "eraser" | "land" | "water"} */
  #piece = "sword";

  controls() {
    const owners = page.players.map(({ name }, index) => {
      const seat = index + 1;
      const choose = () => {
        this.#seat = seat;
        if (!SUITS.some((suit) => suit === this.#piece)) this.#piece = "sword";
        page.screen.redraw();
      };
      return toggle(`Units of ${name}`, this.#seat === seat, choose, icon(`seat-${seat}`));
    });
    /**
     * @param {Suit | "castle" | "eraser" | "land" | "water"} piece
     * @param {Child} picture
     */
    const tool = (piece, picture) => {
      const choose = () => {
        this.#piece = piece;
        page.screen.redraw();
      };
      return toggle(capitalised(piece), this.#piece === piece, choose, picture);
    };
    const pieces = [
      ...SUITS.map((suit) => tool(suit, icon(`unit-${this.#seat}-${suit}`))),
      tool("castle", icon("castle")),
      tool("eraser", glyph("eraser")),
      tool("land", glyph("land")),
      tool("water", glyph("water")),
    ];
    return [
      h(
        "div.palette.row",
        h("div.owners", { role: "group", "aria-label": "Whose units" }, ...owners),
        action("Hands…", () => openPanel("Review"), "narrow-only"),
        h("div.pieces", { role: "group", "aria-label": "Piece" }, ...pieces),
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
    if (this.#piece === "land") return "Add land all round";
    if (this.#piece === "water") return "Turn into water";
    const removed = this.#removes(edits, space);
    if (removed) return `Remove the ${removed}`;
    return this.#piece === "eraser" ? "" : `Put a ${this.#piece} here`;
  }

  /**
   * @param {Edits} edits
   * @param {string} space
   */
  apply(edits, space) {
    if (this.#piece === "land" || this.#piece === "water") {
      shape(edits, space, this.#piece === "water");
      return;
    }
    const removed = this.#removes(edits, space);
    if (removed === "unit") delete edits.units[space];
    else if (removed) edits.castles = edits.castles.filter((castle) => castle !== space);
    else if (this.#piece === "castle") edits.castles.push(space);
    else if (this.#piece !== "eraser") edits.units[space] = { seat: this.#seat, suit: this.#piece };
  }
}

/**
 * @param {Edits} edits
 * @param {(change: (edits: Edits) => void) => void} change
 */
export function handsForm({ hands, mover, reserve, prisoners }, change) {
  /**
   * @param {string} what is counted
   * @param {string} noun for one of them
   * @param {number} count
   * @param {(edits: Edits, step: (count: number) => number) => unknown} apply
   */
  const stepper = (what, noun, count, apply) => {
    /** @param {number} by */
    const add = (by) => () => change((edits) => apply(edits, (n) => clamp(n + by, 0, MOST)));
    const fewer = action(`Fewer ${what}`, add(-1), "quiet step", "−");
    const more = action(`More ${what}`, add(1), "quiet step", "+");
    fewer.ariaDisabled = `${count === 0}`;
    const picture = icon(noun === "castle" ? "keep" : noun);
    const value = h(
      "span",
      { role: "img", "aria-label": counted(count, noun) },
      picture,
      `${count}`,
    );
    return h("div.stepper", fewer, value, more);
  };
  const rows = page.players.map(({ name }, index) => {
    const seat = index + 1;
    const moves = () => change((edits) => Object.assign(edits, { mover: seat }));
    const steppers = SUITS.map((suit, n) =>
      stepper(`${suit}s for ${name}`, suit, hands[index][n], (edits, step) => {
        edits.hands[index][n] = step(edits.hands[index][n]);
      }),
    );
    const first = toggle(`${name} to move`, mover === seat, moves, "to move");
    return h("li", h("p.split", ...written(`{${seat}}`), first), h("div.split", ...steppers));
  });
  const pairs = [...page.players.keys()].flatMap((holder) =>
    [...page.players.keys()].filter((owner) => owner !== holder).map((owner) => [holder, owner]),
  );
  /**
   * @param {Cards[][]} held by holder, then by owner
   * @param {number[]} pair
   */
  const captives = (held, [holder, owner]) => {
    const whose = `of ${page.players[owner].name} held by ${page.players[holder].name}`;
    const steppers = SUITS.map((suit, n) =>
      stepper(`${suit}s ${whose}`, suit, held[holder][owner][n], (edits, step) => {
        const cards = edits.prisoners?.[holder][owner];
        if (cards) cards[n] = step(cards[n]);
      }),
    );
    const heading = written(`Held by {${holder + 1}}, taken from {${owner + 1}}`);
    return h("li", h("p", ...heading), h("div.split", ...steppers));
  };
  const spare = stepper("reserve castles", "castle", reserve, (edits, step) => {
    edits.reserve = step(edits.reserve);
  });
  const hasReserve = Boolean(state.table.rules.reserve_castles);
  return [
    h("h2", "Hands and mover"),
    h("ul.hands.stack", ...rows),
    hasReserve && h("div.reserve.split", "Castles in the reserve", spare),
    prisoners && h("h2.prisoners-title", "Prisoners"),
    prisoners && h("ul.hands.stack", ...pairs.map((pair) => captives(prisoners, pair))),
  ];
}

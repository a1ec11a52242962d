/** The board on the screen. It draws what it is given and reports what is pointed at. */

import { state } from "../play/shown.js";
import { recentEntries } from "../play/state.js";
import { byId, reducedMotion, svg } from "../ui/dom.js";
import { Camera, frameBox, watchGestures } from "./camera.js";
import { shownAs } from "./kinds.js";
import { bestAngle, boxAround, keepAngle, Layout, lastAngle } from "./layout.js";
import * as marks from "./marks.js";
import { castleFigures, counts, Figures, ground, plates, unitFigures } from "./pieces.js";
import { Spaces } from "./spaces.js";

/**
 * @typedef {object} Choices
 * @property {Map<string, { look: marks.Look, verb: string }>} offers
 * @property {string | null} [focus] the space that the question is about
 * @property {string[]} [spotlight] spaces to pick out by dimming all the rest
 * @property {{ cells: XY[], room: XY[] }} [tile]
 */

const TURNING = { duration: 700, easing: "ease-in-out" };

class Board {
  surface = /** @type {SVGSVGElement} */ (document.querySelector("#board"));
  spaces = new Spaces();
  #art = svg("g", { class: "art", "aria-hidden": "true" });
  #castles = new Figures("castles");
  #units = new Figures("units");
  // From the bottom up.
  #layers = {
    ground: svg("g"),
    tile: svg("g"),
    plates: svg("g"),
    arrivals: svg("g"),
    castles: this.#castles.layer,
    units: this.#units.layer,
    traces: svg("g"),
    dusk: svg("g"),
    offers: svg("g"),
    lit: svg("g"),
    preview: svg("g", { class: "preview" }),
    counts: svg("g"),
  };
  /** @type {string[]} */
  #lit = [];
  /** @type {Layout | null} */
  layout = null;
  /** @type {Choices} */
  #choices = { offers: new Map() };

  constructor() {
    this.#art.append(...Object.values(this.#layers));
    const world = svg("g", { class: "world" }, this.#art, this.spaces.layer);
    this.surface.append(world);
    this.camera = new Camera(world);
    watchGestures(this.surface, this.camera);
    new ResizeObserver(() => this.#refit()).observe(byId("frame"));
  }

  /** @param {Entry[]} news changes since the last position, to animate */
  show(news = []) {
    const { island, scene, table } = state;
    const old = this.layout;
    // While tiles are being laid the island keeps still.
    const angle =
      scene.turn === 0 ? 0 : bestAngle(island, frameBox(), old?.angle ?? lastAngle(island));
    if (scene.turn > 0 && angle !== old?.angle) keepAngle(island, angle);
    const layout = old?.island === island && old.angle === angle ? old : new Layout(island, angle);
    this.layout = layout;
    if (layout !== old) {
      this.#layers.ground.replaceChildren(...ground(layout));
      this.spaces.lay(layout);
    }
    if (old && old.angle !== angle && !reducedMotion.matches) {
      this.#art.animate({ rotate: [`${old.angle - angle}deg`, "0deg"] }, TURNING);
    }
    const moves = news.filter(({ kind }) => shownAs(kind).travels);
    const from = new Map(moves.map(({ spaces }) => [spaces[1], spaces[0]]));
    const motion = layout === old && !reducedMotion.matches ? { from } : null;
    this.#castles.show(layout, castleFigures(scene), motion);
    this.#units.show(layout, unitFigures(scene), motion);
    this.#layers.plates.replaceChildren(
      ...marks.winningArea(layout, scene),
      ...plates(layout, scene),
    );
    const { under, over } = marks.changes(layout, scene, recentEntries(state));
    this.#layers.arrivals.replaceChildren(...under);
    this.#layers.traces.replaceChildren(...over);
    this.#layers.counts.replaceChildren(
      ...counts(layout, scene, Number(table.rules.castles_to_win)),
    );
    this.light([]);
    this.#layers.preview.replaceChildren();
    if (!old) this.camera.show(boxAround(Object.values(layout.centres)), false);
  }

  /** @param {Choices} choices */
  offer(choices, glide = true) {
    const newSpotlight =
      choices.spotlight && `${choices.spotlight}` !== `${this.#choices.spotlight}`;
    this.#choices = choices;
    const { layout } = this;
    if (!layout) return;
    const { offers, tile, focus, spotlight = [] } = choices;
    this.#layers.dusk.replaceChildren(...marks.spotlight(layout, spotlight));
    const looks = [...offers].flatMap(([space, { look }]) => marks.offer(layout, space, look));
    this.#layers.offers.replaceChildren(
      ...looks,
      ...marks.outlines(layout, focus ? [focus] : [], "lit"),
    );
    this.#layers.tile.replaceChildren(
      ...(tile ? marks.ghostTile(layout, tile.cells, tile.room) : []),
    );
    const room = tile?.room.map((cell) => layout.cell(cell)) ?? [];
    this.camera.show(boxAround([...Object.values(layout.centres), ...room]), glide);
    if (newSpotlight) this.camera.reveal(layout.points(spotlight));
  }

  /**
   * Show what a move at a space would do.
   * @param {string | null} space
   * @param {Preview | null} preview
   */
  preview(space, preview) {
    const { layout } = this;
    if (!layout) return;
    const look = preview && !preview.legal ? "pointed refused" : "pointed";
    this.#layers.preview.replaceChildren(
      ...marks.outlines(layout, space ? [space] : [], look),
      ...(preview ? marks.previewed(layout, state.scene, preview) : []),
    );
  }

  /**
   * Draw the eye to some spaces.
   * @param {string[]} spaces
   */
  light(spaces) {
    this.#lit = spaces;
    if (this.layout)
      this.#layers.lit.replaceChildren(...marks.outlines(this.layout, spaces, "lit"));
  }

  /**
   * Add a layer that lies over the pieces, but leaves their flags and numbers readable.
   * @param {SVGElement} marked
   */
  underlay(marked) {
    this.#layers.counts.before(marked);
  }

  #refit() {
    const { layout } = this;
    if (!layout) return;
    const lit = this.#lit;
    if (bestAngle(state.island, frameBox(), layout.angle) !== layout.angle) this.show();
    this.light(lit);
    this.offer(this.#choices, false);
  }
}

export const board = new Board();

/** The game screen as every mode of the review uses it: a board, a card, a side and a menu. */

import { Overlay } from "../help/overlay.js";
import { address } from "../net/address.js";
import { api } from "../net/api.js";
import { addTab } from "../play/panel.js";
import { showPosition } from "../play/position.js";
import { Screen } from "../play/screen.js";
import { seatBadges } from "../play/seats.js";
import { spoken } from "../play/sentences.js";
import { state } from "../play/shown.js";
import { showToolbar } from "../play/toolbar.js";
import { action, refill } from "../play/widgets.js";
import { announce } from "../ui/announce.js";
import { byId, fill, h, linkButton } from "../ui/dom.js";
import { report } from "../ui/toast.js";
import { Analysis, percent } from "./analysis.js";

/**
 * Where a player has gone from the game as it was played. It outlives a reload.
 * @typedef {object} Detour
 * @property {"explore" | "edit"} name
 * @property {Line} from
 * @property {string[]} [tried]
 * @property {Detour | null} back where Back leads; null for the game
 */

/**
 * What the page is being used for.
 * @typedef {object} Mode
 * @property {"browse" | "explore" | "edit"} name
 * @property {Detour | null} detour
 * @property {(usual: Decision) => Decision} [decide]
 * @property {(move: string) => Promise<unknown>} [play]
 */

/** @typedef {[label: string, act: () => unknown] | false | null} Tool */

const DETOUR = "spring-kingdom.detour";
const fromReport = document.referrer.startsWith(location.origin + address("lab/runs/"));
const narrow = matchMedia("(width <= 56rem)");

/** @type {ReviewPage} set by `openPage`, before any mode begins */
export let page;

/** @param {ConstructorParameters<typeof ReviewPage>} game */
export function openPage(...game) {
  page = new ReviewPage(...game);
}

class ReviewPage {
  /** What matters about this position. It stays in sight on a phone too. */
  card = h("section.review-card.stack", { "aria-label": "Comment", tabindex: 0 });
  /** The rest of the tab. */
  side = h("div.review-side");
  /** @type {Mode | null} */
  mode = null;
  /** @type {(detour: Detour | null) => unknown} begins the mode for a detour, or for the game */
  visit = () => {};
  /** @type {Mode | null} the one that the screen shows, while another may be waiting for an answer */
  #showing = null;
  #tools = h("div.review-tools");
  /** @type {Line} the one shown, on which moves are previewed */
  #line = { start: "" };
  overlay = new Overlay();
  #asked = 0;
  /** @type {Promise<unknown>} */
  #asking = Promise.resolve();

  /**
   * @param {string} record
   * @param {Outline} outline
   * @param {number | null} you
   * @param {boolean} isHost
   */
  constructor(record, outline, you, isHost) {
    this.record = record;
    this.outline = outline;
    this.players = outline.players;
    this.analysis = new Analysis(record);
    this.isHost = isHost;
    this.you = you;
    this.screen = new Screen({
      preview: (move) => api.preview(this.#line, move),
      play: async (move) => this.mode?.play?.(move),
      decide: (usual) => this.mode?.decide?.(usual) ?? usual,
    });
    const tab = h("div.review.stack", this.#tools, this.side);
    addTab("Review", tab);
    this.screen.homeTab = "Review";
    const place = () => (narrow.matches ? byId("prompt").after(this.card) : tab.prepend(this.card));
    narrow.addEventListener("change", place);
    place();
  }

  /** @returns {Detour | null} the one that the page was on when it was reloaded or left */
  get lastDetour() {
    return history.state?.[DETOUR] ?? null;
  }

  /**
   * Ask the server for a mode, which has the page unless the request fails. One question goes at
   * a time, so while a slider is dragged, most are never sent.
   * @template Answer
   * @param {Mode} mode
   * @param {() => Promise<Answer>} request
   * @param {() => unknown} [failed] called if it is refused or lost, which is reported
   * @returns {Promise<Answer | null>} null if it has failed, or if a later one has overtaken it
   */
  async ask(mode, request, failed) {
    const asked = ++this.#asked;
    this.mode = mode;
    const ask = () => (asked === this.#asked ? request().catch(report) : null);
    const asking = this.#asking.then(ask);
    this.#asking = asking.catch(() => {});
    const answer = await asking;
    if (asked !== this.#asked) return null;
    if (answer) return answer;
    this.mode = this.#showing;
    failed?.();
    if (!this.mode && mode.detour) this.visit(null);
    return null;
  }

  /**
   * @param {Mode} mode
   * @param {Line} line
   * @param {{ hands?: Cards[], failed?: () => unknown }} [options] hands to lay open
   * @returns {Promise<LineSnapshot | null>}
   */
  async open(mode, line, { hands, failed } = {}) {
    const shown = await this.ask(mode, () => api.scene(line), failed);
    if (!shown) return null;
    this.#line = line;
    this.show(shown, hands);
    return shown;
  }

  /**
   * @param {Snapshot} snapshot
   * @param {Cards[]} [hands] to lay open
   */
  show(snapshot, hands = []) {
    const name = this.mode?.name;
    this.#showing = this.mode;
    const seats = snapshot.seats.map((seat, index) => ({
      ...seat,
      name: this.players[index].name,
      level: this.players[index].level,
      kind: /** @type {"bot" | "person"} */ (this.players[index].level ? "bot" : "person"),
      // Once anybody's moves can be made, "you" would be everybody.
      yours: name === "browse" && seat.seat === this.you,
    }));
    const { players } = snapshot.scene;
    for (const [index, hand] of hands.entries()) players[index].hand = hand;
    const fresh = name !== document.body.dataset.mode;
    document.body.dataset.mode = name;
    this.overlay.draw({});
    showPosition(this.screen, { ...snapshot, seats }, fresh);
  }

  /** Note the mode's detour in the browser's history, for a reload or a return to this page. */
  keepDetour() {
    const detour = this.mode?.detour ?? null;
    // Safari limits how often the history may be written.
    if (JSON.stringify(detour) === JSON.stringify(this.lastDetour)) return;
    history.replaceState({ ...history.state, [DETOUR]: detour }, "");
  }

  /** @param {string | null} sentence for a screen reader */
  announce(sentence) {
    if (sentence) announce(spoken(state, sentence));
  }

  /** @param {number[] | null | undefined} chances */
  showChances(chances) {
    for (const index of this.players.keys()) {
      const text = chances && percent(chances[index]);
      const about = { class: "chance", role: "img", "aria-label": `${text} chance of winning` };
      fill(
        seatBadges(index + 1),
        text && h("span", { ...about, title: "Chance of winning" }, text),
      );
    }
  }

  /**
   * Offer these in the tab and, for a phone, in the menu.
   * @param {Tool[]} tools
   */
  offer(...tools) {
    /** @param {string} kind */
    const buttons = (kind) => [
      ...tools.map((tool) => tool && action(tool[0], tool[1], kind)),
      fromReport && linkButton("Back to the report", `${document.referrer}#part-1-games`, kind),
    ];
    refill(this.#tools, ...buttons("small"));
    const other = linkButton("Review another record", address("review"), "quiet");
    showToolbar([], [...buttons("quiet"), other]);
    // In place of the turn to come, which would contradict the title's turn just played.
    if (this.mode?.name === "browse") byId("progress").children[1]?.replaceChildren("Review");
  }
}

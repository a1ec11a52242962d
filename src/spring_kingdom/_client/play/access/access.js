/** The game screen by keyboard and by ear: it hears the keys, leads the focus and tells the news. */

import { board } from "../../board/board.js";
import { ZOOM_STEP } from "../../board/camera.js";
import { announce } from "../../ui/announce.js";
import { buttonRow, closeButton, openDialog } from "../../ui/dialog.js";
import { byId, fill, h, hasModifier } from "../../ui/dom.js";
import { byKeyboard } from "../../ui/focus.js";
import { spoken } from "../sentences.js";
import { recentEntries, SUITS } from "../state.js";
import { action } from "../widgets.js";
import { openOverview } from "./overview.js";
import { cardsOf, summary, surroundings, tilePlace } from "./words.js";

/** @import { Group } from "../scene.js" */

/**
 * @typedef {object} Now
 * @property {State} state
 * @property {Decision} decision
 * @property {boolean} open false while the curtain is drawn
 */

const controls = byId("controls");

export class Access {
  /** @type {Now | null} */
  #now = null;
  /** @type {string | undefined} the id of the part that has the focus, if it is one for playing */
  #part;

  constructor() {
    document.addEventListener("focusin", ({ target }) => {
      this.#part = target instanceof Element ? target.closest("#board, #controls")?.id : undefined;
    });
    document.addEventListener("keydown", (event) => {
      const { target, key } = event;
      if (!this.#now || !(target instanceof Element) || target.matches("input, select, textarea"))
        return;
      // Single letters work only where one plays, so that dictation cannot set them off.
      const playing = target.closest(".heading, #board, #controls, #result");
      if (playing || (key === "?" && !target.closest("dialog"))) pressKey(this.#now, event);
    });
    fill(
      byId("menu-access"),
      action("The position in words", () => this.#now && openOverview(this.#now), "quiet"),
      action("Keys", openKeys, "quiet"),
    );
  }

  /** What is drawn next is another game, and no news about this one. */
  forget() {
    this.#now = null;
  }

  /** @param {Now} now what has just been drawn */
  update(now) {
    const before = this.#now;
    this.#now = now;
    tellNews(now, before);
    if (before && byKeyboard()) this.#lead(now, before);
  }

  /**
   * Take the focus to where the question is answered: on the board, or among the cards.
   * @param {Now} now
   * @param {Now} before
   */
  #lead({ state, decision }, before) {
    if (this.#part === "controls" && state.scene.result) return byId("result").focus();
    if (!state.table.can.play) return;
    const offers = [...(decision.offers ?? [])];
    const moved = state.table.position !== before.state.table.position;
    const adrift = document.activeElement === controls;
    if (offers.length > 0) {
      if (this.#part !== "controls" || !(moved || adrift)) return;
      const marked = offers.filter(([, { look, move }]) => move && look !== "none");
      const spaces = (marked.length > 0 ? marked : offers).map(([space]) => space);
      board.spaces.focus(spaces.find((space) => space === board.spaces.current) ?? spaces[0]);
    } else if (adrift || (moved && this.#part === "board")) {
      /** @type {HTMLElement | null} */
      const first =
        controls.querySelector(".primary:enabled") ?? controls.querySelector(":enabled");
      first?.focus();
    }
  }
}

/**
 * What the eye would notice and the log does not say.
 * @param {Now} now
 * @param {Now | null} before
 */
function tellNews({ state, decision: { tile } }, before) {
  const { scene, log } = state;
  const { layout } = board;
  if (before && log.length < before.state.log.length) {
    announce(scene.turn ? `Back to turn ${scene.turn}.` : "Back to the setup.");
  }
  if (tile && layout && `${tile.cells}` !== `${before?.decision.tile?.cells}`) {
    announce(spoken(state, tilePlace(scene, layout, tile.cells)));
  }
  if (scene.result && !before?.state.scene.result) announce(byId("result-text").textContent ?? "");
}

/**
 * @typedef {object} Key
 * @property {string[]} keys
 * @property {string} does
 * @property {(now: Now, event: KeyboardEvent) => void} [act] none if it is handled elsewhere
 */

/**
 * @param {string} key
 * @param {string} does
 * @param {(now: Now) => string[]} spaces
 * @returns {Key}
 */
const finding = (key, does, spaces) => ({
  keys: [key],
  does,
  act: (now, { shiftKey }) => {
    if (!board.spaces.focusNext(spaces(now), shiftKey)) announce("There is none.");
  },
});

/**
 * @param {string} key
 * @param {string} does
 * @param {(now: Now) => string} sentence
 * @returns {Key}
 */
const telling = (key, does, sentence) => ({
  keys: [key],
  does,
  act: (now) => announce(spoken(now.state, sentence(now))),
});

/**
 * @param {string} key
 * @param {string} does
 * @param {(group: Group, viewpoint: number | null) => boolean} wanted
 */
const findingUnits = (key, does, wanted) =>
  finding(key, does, ({ state: { scene, table } }) =>
    scene.groups.filter((group) => wanted(group, table.viewpoint)).flatMap(({ spaces }) => spaces),
  );

/**
 * @param {Now} _
 * @param {KeyboardEvent} event
 */
function pickCard(_, { key, repeat }) {
  if (repeat) return;
  const suit = SUITS[Number(key) - 1];
  /** @type {NodeListOf<HTMLElement>} */
  const cards = byId("controls").querySelectorAll(`[data-suit="${suit}"]:enabled`);
  if (cards.length === 0) return announce(`There is no ${suit} to choose.`);
  // Two cards in a hand are alike, but two prisoners or two piles are not.
  if (cards.length > 1 && cards[0].ariaPressed === null) return cards[0].focus();
  announce(`${cards[0].ariaLabel}.`);
  cards[0].click();
}

/** @param {Now} now */
function askHint({ open }) {
  /** @type {HTMLElement | null} */
  const button = document.querySelector(".hint-button:not([hidden])");
  if (!button) announce("There are no hints here.");
  else if (open) button.click();
  else announce("There is no hint while your cards are face down.");
}

/** @type {Record<string, Key[]>} The list that a player reads is made from this table too. */
const KEYS = {
  Play: [
    { keys: ["Tab"], does: "the board, then your cards and buttons" },
    { keys: ["Arrows"], does: "move between spaces" },
    { keys: ["Enter", "Space"], does: "play here" },
    { keys: ["Esc"], does: "back out of a confirmation" },
    { keys: ["1", "2", "3"], does: "choose a sword, a shield or a bow", act: pickCard },
    { keys: ["R", "F"], does: "turn the tile, or flip it if the rules allow" },
    { keys: ["I"], does: "a hint, if the table allows it", act: askHint },
    { keys: ["B"], does: "back to the board", act: () => board.spaces.focus() },
    {
      keys: ["+", "-"],
      does: "zoom in or out",
      act: (_, { key }) => board.camera.zoomBy(key === "+" ? ZOOM_STEP : 1 / ZOOM_STEP),
    },
  ],
  "Go to the next (with Shift, the one before)": [
    finding("N", "space where you can play", ({ decision }) => [
      ...(decision.offers?.keys() ?? []),
    ]),
    finding("C", "castle", ({ state }) => state.scene.castles),
    findingUnits("U", "unit of yours", ({ seat }, viewpoint) => seat === viewpoint),
    findingUnits("E", "enemy unit", ({ seat }, viewpoint) => seat !== viewpoint),
    findingUnits("T", "threatened unit", ({ threats }) => threats.length > 0),
    finding("M", "space of the latest moves", ({ state }) =>
      recentEntries(state).flatMap(({ spaces }) => spaces),
    ),
  ],
  "Hear, with a screen reader": [
    telling("W", "what is wanted now", () => byId("prompt").textContent ?? ""),
    telling("P", "the position in brief", ({ state }) => summary(state)),
    telling("A", "what is around this space", ({ state }) =>
      board.layout && board.spaces.current
        ? surroundings(state.scene, board.layout, board.spaces.current)
        : "",
    ),
    telling("H", "your hand and piles", ({ state: { table, scene }, open }) =>
      table.viewpoint ? cardsOf(scene.players[table.viewpoint - 1], open) : "You have no cards.",
    ),
    telling("L", "the latest moves", ({ state }) => {
      const recent = recentEntries(state);
      const entries = recent.length > 0 ? recent : state.log.slice(-1);
      return entries.map(({ text }) => text).join(" ") || "Nobody has moved yet.";
    }),
  ],
  "In a review, with the focus off the board": [
    { keys: ["←", "→"], does: "step a turn; with Shift, to a turning point" },
    { keys: ["Home", "End"], does: "the start of play, or the end" },
  ],
  Open: [
    { keys: ["D"], does: "the position in words, and go to a space by name", act: openOverview },
    { keys: ["?"], does: "this list", act: openKeys },
  ],
};

/**
 * @param {Now} now
 * @param {KeyboardEvent} event
 */
function pressKey(now, event) {
  if (hasModifier(event)) return;
  const pressed = event.key.toUpperCase();
  const key = Object.values(KEYS)
    .flat()
    .find(({ keys }) => keys.includes(pressed));
  if (!key?.act) return;
  event.preventDefault();
  key.act(now, event);
}

function openKeys() {
  /** @param {Key} key */
  const row = ({ keys, does }) =>
    h("div", h("dt", ...keys.map((key) => h("kbd", key))), h("dd", does));
  const groups = Object.entries(KEYS).map(([title, keys]) =>
    h("section", h("h3", title), h("dl", ...keys.map(row))),
  );
  openDialog(
    "Keys",
    h(
      "p.help",
      { tabindex: -1, autofocus: true },
      "They work while the focus is on the board or on your cards.",
    ),
    h("div.key-groups", ...groups),
    buttonRow(closeButton("Close")),
  ).classList.add("keys");
}

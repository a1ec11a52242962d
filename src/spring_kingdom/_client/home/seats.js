/** The new-game form's seats: how many, and who takes each. */

import { suggestedLevel } from "../learn/progress.js";
import { site } from "../net/site.js";
import { fill, h, icon } from "../ui/dom.js";
import { choices, dropDown, nameField } from "../ui/fields.js";
import { recall, remember } from "../ui/memory.js";
import { toast } from "../ui/toast.js";
import { catalogue } from "./catalogue.js";
import { choiceOf, levelChoice, levelName, levelsFor } from "./levels.js";

/** @import { NewSeat } from "../net/protocol.js" */

/** @typedef {{ holder: string, name: string }} Filled */

const FRIEND = { value: "open", label: "Friend online", help: "You get a link to send them." };

export class SeatsPanel {
  #list = h("ol.seat-rows.stack");
  #rows;
  #players = 0;
  /** @type {Rules | null} */
  #rules = null;

  /**
   * @param {boolean} online whether the other seats start open, rather than with bots
   * @param {{ players: number, seats: Filled[] }} left as the form was left
   * @param {(players: number) => void} onCount
   */
  constructor(online, left, onCount) {
    const counts =
      catalogue.options.find(({ name }) => name === "players")?.allowed.map(Number) ?? [];
    const others = online ? "open" : levelName(suggestedLevel());
    this.#rows = Array.from({ length: Math.max(...counts) }, (_, i) =>
      seatRow(i + 1, i === 0 ? "me" : others, left.seats[i]),
    );
    this.#seat(left.players);
    const offered = counts.map((count) => ({ value: `${count}`, label: `${count}` }));
    this.element = choices("Players", offered, `${this.#players}`, (value) => {
      this.#seat(Number(value));
      onCount(Number(value));
    });
    this.element.append(this.#list);
  }

  /** @param {Rules} rules only bots that can play them are offered */
  async offerFor(rules) {
    this.#rules = rules;
    const able = await levelsFor(catalogue.levels, rules);
    if (rules !== this.#rules) return;
    const unable = catalogue.levels.filter((level) => !able.includes(level)).map(levelChoice);
    for (const row of this.#rows) row.withhold(unable.map(({ value }) => value));
  }

  filled() {
    return this.#rows.map((row) => row.filled());
  }

  read() {
    const seats = this.filled().slice(0, this.#players).map(newSeat);
    const mine = seats.find(({ kind }) => kind === "me");
    if (mine) remember("name", mine.name ?? "");
    return seats;
  }

  /** @param {number} players */
  #seat(players) {
    this.#players = players;
    fill(this.#list, ...this.#rows.slice(0, players).map((row) => row.element));
  }
}

/**
 * @param {number} seat
 * @param {string} usual its holder
 * @param {Filled} [filled]
 */
function seatRow(seat, usual, filled) {
  /** @type {import("../ui/fields.js").Choice[]} */
  const holders = [
    { value: "me", label: "Person here" },
    ...(site ? [] : [FRIEND]),
    ...catalogue.levels.map(levelChoice),
  ];
  const detail = h("div");
  const describe = () => {
    const chosen = holders.find(({ value }) => value === list.value);
    fill(detail, chosen?.help ? h("p.help", chosen.help) : name);
  };
  const name = nameField(
    `Name in seat ${seat}`,
    filled?.name || (seat === 1 ? recall("name") : ""),
  );
  const wanted = choiceOf(catalogue.levels, filled?.holder ?? null) ?? filled?.holder;
  // The host's own bot may have gone since.
  const holder = holders.find(({ value }) => value === wanted)?.value ?? usual;
  const label = { "aria-label": `Seat ${seat}` };
  const list = dropDown(label, holders, holder, describe);
  describe();
  const element = h("li", icon(`seat-${seat}`), list, detail);
  /** @param {string[]} bots */
  const withhold = (bots) => {
    const lost = holders.find(({ value }) => value === list.value && bots.includes(value));
    for (const option of list.options) {
      option.disabled = bots.includes(option.value);
      option.hidden = option.disabled;
    }
    if (!lost) return;
    list.value = usual;
    describe();
    if (element.isConnected) toast(`${lost.label} cannot play these rules, so it has left.`);
  };
  return { element, withhold, filled: () => ({ holder: list.value, name: name.value }) };
}

/** @type {(filled: Filled) => NewSeat} */
function newSeat({ holder, name }) {
  if (holder === "open") return { kind: "open" };
  if (holder !== "me") return { kind: "bot", level: holder };
  return { kind: "me", name: name.trim() || undefined };
}

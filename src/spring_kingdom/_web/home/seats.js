/** The new-game form's seats: how many, and who takes each. */

import { capitalised, fill, h, icon } from "../ui/dom.js";
import { choices, dropDown, nameField } from "../ui/fields.js";
import { recall, remember } from "../ui/memory.js";

/** @import { Level, Options, SeatRequest } from "../net/protocol.js" */

const USUAL_BOT = "medium";

export class SeatsPanel {
  #list = h("ol", { class: "seat-rows" });
  #rows;
  #players = 0;

  /**
   * @param {Options} catalogue
   * @param {(players: number) => void} onCount
   */
  constructor({ options, levels }, onCount) {
    const counts = options.find(({ name }) => name === "players")?.allowed.map(Number) ?? [];
    this.#rows = Array.from({ length: Math.max(...counts) }, (_, i) => new SeatRow(i + 1, levels));
    this.#seat(Math.min(...counts));
    const offered = counts.map((count) => ({ value: `${count}`, label: `${count}` }));
    this.element = choices("Players", offered, `${this.#players}`, (value) => {
      this.#seat(Number(value));
      onCount(Number(value));
    });
    this.element.append(this.#list);
  }

  read() {
    const seats = this.#rows.slice(0, this.#players).map((row) => row.read());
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

class SeatRow {
  #holder;
  #name;

  /**
   * @param {number} seat
   * @param {Level[]} levels
   */
  constructor(seat, levels) {
    const holders = [
      { value: "me", label: "Person" },
      ...levels.map(({ name, description }) => ({
        value: name,
        label: `${capitalised(name)} bot`,
        help: description,
      })),
    ];
    const detail = h("div");
    const describe = () => {
      const holder = holders.find(({ value }) => value === this.#holder.value);
      fill(
        detail,
        holder && "help" in holder ? h("p", { class: "help" }, holder.help) : this.#name,
      );
    };
    const first = seat === 1;
    this.#name = nameField(`Name in seat ${seat}`, first ? recall("name") : "");
    const label = { "aria-label": `Seat ${seat}` };
    this.#holder = dropDown(label, holders, first ? "me" : USUAL_BOT, describe);
    this.element = h("li", {}, icon(`seat-${seat}`), this.#holder, detail);
    describe();
  }

  /** @returns {SeatRequest} */
  read() {
    const holder = this.#holder.value;
    if (holder !== "me") return { kind: "bot", level: holder };
    return { kind: "me", name: this.#name.value.trim() || undefined };
  }
}

/** Choosing an edition and a number of players. */

import { capitalised, h } from "../ui/dom.js";
import { choices, pick } from "../ui/fields.js";

/** @import { Options, Rules, Value } from "../net/protocol.js" */

/**
 * @param {Options} catalogue
 * @param {Rules} rules
 * @param {(name: string, value: Value) => void} onChoose
 */
export function gameFields({ editions, options }, rules, onChoose) {
  const counts = options.find(({ name }) => name === "players")?.allowed ?? [];
  /** @param {Value[]} values */
  const cards = (values) => values.map((v) => ({ value: `${v}`, label: capitalised(`${v}`) }));
  const edition = choices("Edition", cards(editions), rules.edition, (v) => onChoose("edition", v));
  const players = choices("Players", cards(counts), `${rules.players}`, (v) =>
    onChoose("players", Number(v)),
  );
  return {
    element: h("div", { class: "game-fields" }, edition, players),
    /** @param {Rules} other */
    follow(other) {
      pick(edition, other.edition);
      pick(players, `${other.players}`);
    },
  };
}

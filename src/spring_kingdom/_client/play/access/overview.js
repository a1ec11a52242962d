/** The whole position as text, in a dialog. Every space that it names is a way to that space. */

import { board } from "../../board/board.js";
import { buttonRow, closeButton, openDialog } from "../../ui/dialog.js";
import { alertLine, fill, h } from "../../ui/dom.js";
import { counted, spoken } from "../sentences.js";
import { state } from "../shown.js";
import { written } from "../widgets.js";
import { cardsOf, emptyCastles, listed, progressOf } from "./words.js";

/** @param {{ open: boolean }} curtain */
export function openOverview({ open }) {
  const { scene, island } = state;

  /** @param {string} space */
  const go = (space) => {
    dialog.close();
    board.spaces.focus(space);
    board.light([space]);
  };
  /** @param {string[]} spaces */
  const links = (spaces) =>
    spaces.toSorted().map((space) => {
      const attributes = { type: "button", class: "space-link", onclick: () => go(space) };
      return h("button", attributes, space);
    });
  /**
   * @param {string} words
   * @param {string[]} spaces
   */
  const line = (words, spaces) => h("li", ...written(`${words}: `), ...links(spaces));

  /** @param {Player} player */
  const about = (player) => {
    const { seat } = player;
    const areas = scene.areas.filter((area) => area.seat === seat && area.castles.length > 0);
    const groups = scene.groups.filter((group) => group.seat === seat);
    return [
      h("h3", ...written(progressOf(state, player))),
      h("p.help", spoken(state, cardsOf(player, open))),
      h(
        "ul",
        ...areas.map(({ castles }) =>
          line(castles.length > 1 ? "Joined castles" : "A castle", castles),
        ),
        ...groups.map(({ suit, spaces, defence, threats }) => {
          const defends = defence > spaces.length ? `, defending as ${defence}` : "";
          const enemies = listed(threats.map((enemy) => `{${enemy}}`));
          return line(
            counted(spaces.length, suit) + defends + (enemies && `, threatened by ${enemies}`),
            spaces,
          );
        }),
      ),
    ];
  };

  const empty = emptyCastles(scene);
  const dialog = openDialog(
    "The position in words",
    finder(Object.keys(island.spaces), go),
    ...scene.players.flatMap(about),
    h("h3", "Empty castles"),
    h("p", ...(empty.length > 0 ? links(empty) : ["None."])),
    buttonRow(closeButton("Close")),
  );
  dialog.classList.add("overview");
  dialog.classList.toggle("shows-cards", open);
}

/**
 * @param {string[]} spaces
 * @param {(space: string) => void} go
 */
function finder(spaces, go) {
  const field = h("input", { autocomplete: "off", autocapitalize: "characters", size: 4 });
  const problem = alertLine();
  const names = spaces.toSorted();
  const onsubmit = () => {
    const space = field.value.replaceAll(/\s/g, "").toUpperCase();
    if (names.includes(space)) go(space);
    else fill(problem, `There is no such space. They run from ${names[0]} to ${names.at(-1)}.`);
  };
  const submit = h("button.button", "Go");
  return h(
    "form.row.wrap",
    { onsubmit },
    h("label.row.wrap", "Go to a space", field),
    submit,
    problem,
  );
}

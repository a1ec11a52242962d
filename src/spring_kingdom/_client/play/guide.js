/** How the rules differ from the edition, and a key to the marks, drawn by the board's own code. */

import { Layout } from "../board/layout.js";
import { changes } from "../board/marks.js";
import { castleFigures, counts, placed, plates, unitFigures } from "../board/pieces.js";
import { capitalised, h, svg } from "../ui/dom.js";
import { counted } from "./sentences.js";
import { state } from "./shown.js";

/** @import { Group } from "./scene.js" */

/**
 * A row of two spaces, "a" and "b".
 * @param {Pick<Scene, "groups"> & Partial<Scene>} parts
 * @param {Pick<Entry, "kind" | "spaces" | "placed" | "removed">[]} [recent]
 */
function example(parts, recent = []) {
  const layout = new Layout({ ...state.island, spaces: { a: [0, 0], b: [100, 0] } }, 0);
  const scene = { ...state.scene, castles: [], areas: [], ...parts };
  const { under, over } = changes(layout, scene, recent);
  const figures = [...castleFigures(scene), ...unitFigures(scene)];
  return svg(
    "svg",
    { class: "art example", viewBox: "-60 -76 220 136", "aria-hidden": true },
    ...plates(layout, scene),
    ...under,
    ...figures.map(({ space, picture }) => placed(layout.centres[space], "", picture)),
    ...over,
    ...counts(layout, scene, Number(state.table.rules.castles_to_win)),
  );
}

/** Whoever joins a table has not seen the form that changed its rules. */
export function changedRules() {
  const items = state.guide.changes.map(({ label, value, help, house }) =>
    h(
      "li",
      h("b", `${label}: ${value}.`),
      ` ${help} `,
      house && h("span.house-rule", "House rule"),
    ),
  );
  const title = `Changed from ${capitalised(state.table.rules.edition)}`;
  const summary = h("summary", `${title}: ${counted(items.length, "rule")}`);
  return (
    items.length > 0 && h("details.changed-rules", { open: true }, summary, h("ul.stack", ...items))
  );
}

export function guide() {
  const { goal, combat, defence } = state.guide;
  /**
   * @param {Group["suit"]} suit
   * @param {string[]} spaces
   * @param {number[]} threats
   * @returns {Group}
   */
  const group = (suit, spaces, threats = []) => ({
    seat: 1,
    suit,
    spaces,
    defence: spaces.length,
    threats,
  });
  const both = ["a", "b"];
  const joined = {
    groups: [group("sword", ["a"]), group("bow", ["b"])],
    castles: both,
    areas: [{ seat: 1, spaces: both, castles: both }],
  };
  const defenders = { ...group("shield", both), defence: both.length + (defence?.added ?? 0) };
  const bow = /** @type {const} */ ({ seat: 1, suit: "bow" });
  const lastTurn = [
    { kind: "deploy", spaces: [], placed: [{ ...bow, space: "a" }] },
    { kind: "attack", spaces: [], removed: [{ ...bow, seat: 2, space: "b" }] },
  ];
  /**
   * @param {SVGElement} picture
   * @param {string} title
   * @param {string} text
   */
  const item = (picture, title, text) => h("li", picture, h("p", h("b", title), ` ${text}`));
  return h(
    "ul.guide.stack",
    item(example(joined), "Area.", `Your touching units, of any suit. ${goal}`),
    item(
      example({ groups: [group("sword", both)] }),
      "Group.",
      `Your touching units of one suit. ${combat}`,
    ),
    defence && item(example({ groups: [defenders], castles: ["a"] }), "Defence.", defence.text),
    item(
      example({ groups: [group("shield", both, [2])] }),
      "Target.",
      "The player whose colour and shape are on the badge can attack this unit.",
    ),
    item(
      example({ groups: [group("bow", ["a"])] }, lastTurn),
      "Last turn.",
      "A white ring marks a unit that has just arrived, and a cross one that has just fallen.",
    ),
  );
}

/** The editions, in a line each. */

import { rulesAddress } from "../net/address.js";
import { capitalised, h, icon } from "../ui/dom.js";

/** @type {Record<string, { picture: string, blurb: string }>} */
export const EDITIONS = {
  coast: {
    picture: "boat",
    blurb: "Castles pay for the cards that you choose. Strike, advance and retreat.",
  },
  prisoners: {
    picture: "castle",
    blurb: "Cards are dealt blind. Take prisoners, and trade them for cards and turns.",
  },
};

export function editionCards() {
  return Object.entries(EDITIONS).map(([edition, { picture, blurb }]) =>
    h(
      "a",
      { class: `edition card row ${edition}`, href: rulesAddress({ edition }) },
      icon(picture),
      h("div", h("h3", capitalised(edition)), h("p", blurb), h("span.more", "Read the rules")),
    ),
  );
}

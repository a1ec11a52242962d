/** The editions, in a line each. */

import { rulesAddress } from "../net/address.js";
import { site } from "../net/site.js";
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
  const published = site?.rules;
  return Object.entries(EDITIONS).map(([edition, { picture, blurb }]) => {
    const isTested = edition === published?.edition;
    const more = h("span.more", isTested ? "Read the rules under test" : "Read the rules");
    return h(
      "a",
      {
        class: `edition card row ${edition}`,
        href: rulesAddress(isTested ? published : { edition }),
      },
      icon(picture),
      h("div", h("h3", capitalised(edition)), h("p", blurb), more),
    );
  });
}

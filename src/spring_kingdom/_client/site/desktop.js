/** What a static site cannot do, and how to get the program that can. */

import { site } from "../net/site.js";
import { buttonRow, closeButton, openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";

const FEATURES = {
  online: [
    "Play with friends online",
    "This site has no server, so it cannot join two browsers. Here you can play at one screen: choose “Person here” in New game. Online, only one of you needs the program, and sends the others a link.",
  ],
  lab: [
    "The lab",
    "Bots play thousands of games to show whether a rule set is fair, and players’ links become a report. That takes more than a browser can do.",
  ],
  kit: [
    "Print and play",
    "The program makes a PDF of the rulebook, tiles and cards for any rules, and a save for Tabletop Simulator.",
  ],
};

/** @param {keyof typeof FEATURES} feature */
export function howToGet(feature) {
  const [title, words] = FEATURES[feature];
  const link = (/** @type {string} */ href, /** @type {string} */ label) =>
    h("a", { href, target: "_blank", rel: "noreferrer" }, label);
  const ask = "Ask whoever made this site for Spring Kingdom’s folder";
  const source = site?.sourceUrl
    ? link(site.sourceUrl, "Download Spring Kingdom")
    : site?.feedbackUrl
      ? link(site.feedbackUrl, ask)
      : ask;
  const steps = h(
    "ol.numbered.stack",
    h("li", source, "."),
    h("li", "Install Python 3.11 or newer."),
    h("li", "In that folder, run ", h("code", "python3 run.py"), " (on Windows, py run.py)."),
  );
  openDialog(
    title,
    h("div.stack", h("p", words), h("h3", "To get it, on a computer"), steps),
    buttonRow(closeButton("Close", "primary")),
  );
}

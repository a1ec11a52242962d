/** Passing a rule set on, as a link, as a file or on paper. */

import { rulesQuery } from "../net/address.js";
import { api } from "../net/api.js";
import { buttonRow, closeButton, openDialog } from "../ui/dialog.js";
import { button, h } from "../ui/dom.js";
import { linkBox } from "../ui/fields.js";

/** @param {Rules} rules */
export async function shareRules(rules) {
  const [{ link }, { label }] = await Promise.all([api.checkRules(rulesQuery(rules)), api.reach()]);
  const file = { class: "button", href: api.rulesFileAddress(rules), download: true };
  const print = button("Print and play…", async () => {
    const { printKit } = await import("../ui/print-kit.js");
    dialog.close();
    printKit(rules);
  });
  const dialog = openDialog(
    "Share these rules",
    h("p", "This link opens the new-game form with these rules filled in."),
    linkBox("Link to these rules", link),
    h("p.help", `Works from: ${label}. A file opens in any copy of the game.`),
    buttonRow(print, h("a", file, "Save as a file"), closeButton("Done")),
  );
}

/** The browsers that are signed in as the host. */

import { api } from "../net/api.js";
import { buttonRow, closeButton, confirmed, openDialog } from "../ui/dialog.js";
import { button, fill, h } from "../ui/dom.js";
import { linkBox } from "../ui/fields.js";
import { oneAtATime } from "../ui/presses.js";
import { report, toast } from "../ui/toast.js";

/** @param {HTMLElement} section */
export async function showBrowsers(section) {
  const { others } = await api.host.browsers();
  const refresh = () => showBrowsers(section).catch(report);

  async function signOut() {
    const consequence =
      "They lose this page, the lab and your seats at once. Links that you have not used yet stop working.";
    if (!(await confirmed("Sign out other browsers?", consequence, "Sign out"))) return;
    await api.host.signOutOthers();
    toast("Only this browser is signed in now");
    await refresh();
  }

  const count = others === 1 ? "One other browser is" : `${others} other browsers are`;
  fill(
    section,
    h("h2", { id: "browsers-title" }, "Your browsers"),
    h("p", `${others ? count : "Only this browser is"} signed in as the host.`),
    h(
      "div.tools.wrap",
      button("Sign in another browser…", () => signIn(refresh).catch(report)),
      button("Sign out other browsers…", () => signOut().catch(report)),
    ),
  );
}

// A second request would void the link that the first one shows.
const signIn = oneAtATime(async (/** @type {() => unknown} */ onClose) => {
  const { url, reach } = await api.host.signInLink();
  openDialog(
    "Sign in another browser",
    h("p", "Open this link there. It works once."),
    linkBox("Your link, as the host", url),
    h(
      "p.caution.callout",
      "This is not an invitation: whoever opens it is the host, and sees your cards.",
    ),
    reach === "computer" &&
      h(
        "p.help",
        "It works only on this computer. For a phone, first choose “This network” under Invite, at any table.",
      ),
    buttonRow(closeButton("Done")),
  ).addEventListener("close", onClose);
});

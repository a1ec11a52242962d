/** The Invite dialog: the table's link, its QR code, and who can reach it. */

import { api } from "../net/api.js";
import { asRefusal } from "../net/refusal.js";
import { connection, followTable, send, table } from "../play/connection.js";
import { action, refillIfChanged } from "../play/widgets.js";
import { buttonRow, closeButton, openDialog } from "../ui/dialog.js";
import { alertLine, fill, h } from "../ui/dom.js";
import { choices, linkBox } from "../ui/fields.js";
import { report } from "../ui/toast.js";

/** @import { Invitation, Reaches } from "../net/protocol.js" */

export async function openInvitation() {
  const link = h("div.invitation.row");
  const reach = h("div.reach");
  const seats = h("div.vacancies.wrap");
  const problem = alertLine();

  async function load() {
    const [invitation, reaches, { host }] = await Promise.all([
      api.invitation(connection.id),
      api.reach(),
      api.me(),
    ]);
    fill(link, ...linkAndCode(invitation, host));
    fill(reach, host && reachChoices(reaches, choose));
  }

  /** @param {string} wanted */
  async function choose(wanted) {
    fill(problem);
    // Starting a tunnel takes some seconds, and the old link must not be sent meanwhile.
    fill(link, h("p", { role: "status" }, "Getting the new link…"));
    reach.inert = true;
    await api.setReach(wanted).catch((error) => fill(problem, asRefusal(error).message));
    reach.inert = false;
    await load().catch(report);
    /** @type {HTMLElement | null} */ (reach.querySelector(":checked"))?.focus();
  }

  await load();
  if (document.querySelector("dialog[open]")) return;
  const done = buttonRow(closeButton("Done"));
  const dialog = openDialog("Invite to this table", seats, link, reach, problem, done);
  dialog.classList.add("invite");
  followTable(dialog, () =>
    refillIfChanged(seats, [table.seats, table.can.arrange], () => vacancies()),
  );
}

/**
 * @param {Invitation} invitation
 * @param {boolean} host
 */
function linkAndCode({ url, reach, label, qr }, host) {
  const cure = host ? "Choose a wider reach below." : "Only the host can widen that.";
  return [
    // A code is for another device to scan.
    reach !== "computer" && h("img", { src: qr, alt: "The link as a QR code" }),
    h(
      "div",
      h("p", "Works from: ", h("b", label)),
      linkBox("Invitation link", url),
      reach === "computer" &&
        h("p.caution.callout", `Other devices cannot open this link yet. ${cure}`),
    ),
  ];
}

/**
 * @param {Reaches} reaches
 * @param {(reach: string) => unknown} choose
 */
function reachChoices(reaches, choose) {
  const offered = reaches.choices.map(({ reach, label, help, available }) => ({
    value: reach,
    label,
    // Commands come between backticks.
    help: h("span", ...help.split("`").map((part, i) => (i % 2 ? h("code", part) : part))),
    disabled: !available,
  }));
  return choices("Who can reach the game", offered, reaches.reach, choose);
}

/** What whoever opens the link will find, and a way to make room for them. */
function vacancies() {
  const { seats, can } = table;
  const open = seats.filter(({ kind }) => kind === "open").length;
  const words = open
    ? `${open === 1 ? "One seat is" : `${open} seats are`} open for whoever has the link.`
    : "Every seat is taken, so whoever opens the link will watch.";
  const bots = can.arrange && can.manage ? seats.filter(({ kind }) => kind === "bot") : [];
  const offers = bots.map(({ seat, name }) => {
    const vacate = () => send("arrange", { seat, level: null });
    return action(`Open ${name}’s seat to a friend`, vacate, "small");
  });
  return [h("p", { role: "status" }, words), ...offers];
}

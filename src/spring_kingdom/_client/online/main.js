/** Everything on the game screen that is about other people. */

import * as slots from "../play/slots.js";
import { action, glyph } from "../play/widgets.js";
import { h } from "../ui/dom.js";
import { report } from "../ui/toast.js";
import { callAttention, soundSwitch } from "./attention.js";
import { addChat } from "./chat.js";
import { hasCompany, redraw } from "./company.js";
import { openFeedback } from "./feedback.js";
import { openInvitation } from "./invite.js";
import { addLobby, openPlayers } from "./lobby.js";
import { addNotices, offerDraw } from "./notices.js";
import { showPresence } from "./presence.js";
import { shareRules } from "./rule-sets.js";
import { moveSeats } from "./seating.js";
import { showTimer } from "./timer.js";

/** @import { Connection } from "../net/table.js" */

/** @param {Connection} connection */
export function mount(connection) {
  const invite = () => openInvitation(connection).catch(report);
  const label = h("span", { class: "wide-only" }, "Invite");
  const inviteButton = action("Invite", invite, "quiet small", glyph("invite"), label);
  slots.menu.device.append(soundSwitch());
  slots.actions.append(inviteButton);
  addChat(connection);
  addLobby(connection, invite);
  addNotices(connection);
  slots.banner.append(h("div", { class: "toasts" }));
  showPresence(connection);
  showTimer(connection);
  callAttention(connection);

  connection.on("table", (table) => {
    const { can, rules } = table;
    document.body.classList.toggle("timed", table.timer !== null);
    // A phone's bar has room for one more button, and among friends that is the chat.
    inviteButton.classList.toggle("wide-only", hasCompany(table));
    const rate = () => openFeedback(connection.table ?? table);
    redraw(slots.menu.game, [can.draw, can.feedback], () => [
      can.draw && action("Offer a draw", () => offerDraw(connection), "quiet"),
      can.feedback && action("Rate this game", rate, "quiet"),
    ]);
    redraw(slots.menu.people, can.transfer, () => [
      action("Invite someone", invite, "quiet"),
      action("Players and seats", () => openPlayers(connection), "quiet"),
      action("Share these rules", () => shareRules(rules).catch(report), "quiet"),
      can.transfer && action("Move to another device", () => moveSeats(connection), "quiet"),
    ]);
    redraw(slots.result, can.feedback, () => [can.feedback && action("Rate this game", rate)]);
  });
}

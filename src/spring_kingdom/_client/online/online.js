/** Everything on the game screen that is about other people. */

import { site } from "../net/site.js";
import { connection, table } from "../play/connection.js";
import { toolButton } from "../play/toolbar.js";
import { action, refillIfChanged } from "../play/widgets.js";
import { howToGet } from "../site/desktop.js";
import { byId, h } from "../ui/dom.js";
import { shareRules } from "../ui/sharing.js";
import { report } from "../ui/toast.js";
import { callAttention, soundSwitch } from "./attention.js";
import { addChat } from "./chat.js";
import { openFeedback } from "./feedback.js";
import { openInvitation } from "./invite.js";
import { addNotices, offerDraw } from "./notices.js";
import { hasOthers } from "./people.js";
import { showPresence, showTimer } from "./presence.js";
import { addLobby, moveSeats, openPlayers } from "./seating.js";
import { shareTable } from "./share-game.js";

export function addPeople() {
  const invite = () => (site ? howToGet("online") : openInvitation().catch(report));
  const inviteButton = toolButton("Invite", invite, "invite");
  byId("slot-menu-device").append(soundSwitch());
  if (!site) {
    byId("slot-actions").append(inviteButton);
    addChat();
  }
  addLobby(invite);
  addNotices();
  byId("slot-banner").append(h("div.toasts"));
  showPresence();
  showTimer();
  callAttention(connection);

  connection.on("table", () => {
    const { can, rules } = table;
    const canRate = can.feedback && !site; // a static site has no host to keep the answers
    const share = () => shareTable(table);
    document.body.classList.toggle("timed", table.timer !== null);
    // A phone's bar has room for one more button, and among friends that is the chat.
    inviteButton.classList.toggle("wide-only", hasOthers(table));
    refillIfChanged(byId("slot-menu-game"), [can.draw, can.feedback], () => [
      can.draw && action("Offer a draw", offerDraw, "quiet"),
      canRate && action("Rate this game", openFeedback, "quiet"),
      action("Share this game", share, "quiet"),
    ]);
    refillIfChanged(byId("slot-menu-people"), can.transfer, () => [
      action("Invite someone", invite, "quiet"),
      action("Players and seats", openPlayers, "quiet"),
      action("Share these rules", () => shareRules(rules).catch(report), "quiet"),
      can.transfer && !site && action("Move to another device", moveSeats, "quiet"),
    ]);
    refillIfChanged(byId("slot-result"), can.feedback, () => [
      canRate && action("Rate this game", openFeedback),
      action("Share this game", share),
    ]);
  });
}

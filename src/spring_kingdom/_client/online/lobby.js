/** Where the seats are listed: a card while the table waits for players, and a dialog after. */

import { isNewcomer } from "../learn/progress.js";
import { address } from "../net/address.js";
import { connection, followTable } from "../play/connection.js";
import { counted } from "../play/sentences.js";
import { refillIfChanged } from "../play/widgets.js";
import { buttonRow, closeButton, openDialog } from "../ui/dialog.js";
import { button, byId, fill, h, linkButton } from "../ui/dom.js";
import { nameField } from "../ui/fields.js";
import { recall } from "../ui/memory.js";
import { report } from "../ui/toast.js";
import { isSeated } from "./people.js";
import { seatRows, sit } from "./seating.js";

/** @param {() => unknown} invite */
export function addLobby(invite) {
  const title = h("h2", { id: "lobby-title" });
  const name = nameField("Your name", recall("name"));
  name.placeholder = "Your name (optional)";
  const onsubmit = () => {
    const open = connection.table?.seats.find(({ kind }) => kind === "open");
    if (open) sit(open.seat, name.value.trim()).catch(report);
  };
  const nameForm = h("form.question", { onsubmit }, name);
  const list = seatList(() => name.value.trim());
  const inviteButton = button("Invite friends", invite, "primary");
  const attributes = { class: "lobby card stack", "aria-labelledby": title.id, hidden: true };
  const note = h("p.help");
  const lobby = h("section", attributes, title, note, nameForm, list.element, inviteButton);
  const lessons = address(`learn?table=${connection.id}`);
  if (isNewcomer()) lobby.append(linkButton("New to the game? Learn while you wait", lessons));
  byId("slot-banner").append(lobby);

  connection.on("table", (table) => {
    lobby.hidden = table.status !== "waiting";
    if (lobby.hidden) return;
    const joining = table.can.sit && !isSeated(table);
    nameForm.hidden = !joining;
    inviteButton.hidden = joining || !table.can.sit;
    fill(title, joining ? "Join this game" : "Gather the players");
    fill(note, `Play begins when every seat is filled.${timerNote(table)}`);
    list.show(table);
  });
}

export function openPlayers() {
  const list = seatList(() => recall("name"));
  const audience = h("p.help");
  const done = buttonRow(closeButton("Done"));
  const dialog = openDialog("Players and seats", list.element, audience, done);
  followTable(dialog, (table) => {
    list.show(table);
    fill(audience, `${counted(table.spectators, "spectator")}.${timerNote(table)}`);
  });
}

/** @param {() => string} name */
function seatList(name) {
  const element = h("ol.seat-list");
  /** @param {TableMessage} table */
  const show = (table) => {
    const { seats, status, can, claims } = table;
    const facts = [seats, status, can.sit, can.arrange, can.manage, can.fill, can.claim, claims];
    refillIfChanged(element, facts, () => seatRows(table, name));
  };
  return { element, show };
}

/** @param {TableMessage} table */
function timerNote({ timer }) {
  if (!timer) return "";
  const { seconds } = timer;
  return ` A turn may take ${seconds % 60 ? counted(seconds, "second") : counted(seconds / 60, "minute")}.`;
}

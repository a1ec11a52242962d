/** The seats, with what this visitor may do about each: in the lobby, and later in a dialog. */

import { levelChoice, levelName, levelsFor } from "../home/levels.js";
import { isNewcomer, suggestedLevel } from "../learn/progress.js";
import { address, isThisComputer } from "../net/address.js";
import { api } from "../net/api.js";
import { site } from "../net/site.js";
import { connection, followTable, send, table } from "../play/connection.js";
import { counted } from "../play/sentences.js";
import { action, refillIfChanged } from "../play/widgets.js";
import { buttonRow, closeButton, confirmed, openDialog } from "../ui/dialog.js";
import { button, byId, fill, h, icon, linkButton } from "../ui/dom.js";
import { dropDown, linkBox, nameField } from "../ui/fields.js";
import { recall, remember } from "../ui/memory.js";
import { oneAtATime } from "../ui/presses.js";
import { report } from "../ui/toast.js";
import { isSeated, whereabouts } from "./people.js";

/** @import { TableSeat } from "../net/protocol.js" */

export const STAND_IN = "medium";

/**
 * @param {HTMLElement} list
 * @param {() => string} name what a visitor who sits down is called
 */
export function showSeatList(list, name) {
  const { seats, status, can, claims } = table;
  const facts = [seats, status, can.sit, can.arrange, can.manage, can.fill, can.claim, claims];
  /** @param {TableSeat} seat */
  const row = (seat) =>
    h(
      "li.row",
      { "aria-label": `Seat ${seat.seat}` },
      icon(`seat-${seat.seat}`),
      h("div", h("b", h("bdi", seat.name)), h("p.help", whereabouts(seat))),
      h("div.seat-actions.wrap", ...seatActions(seat, name)),
    );
  refillIfChanged(list, facts, () => seats.map(row));
}

/**
 * @param {TableSeat} seat
 * @param {() => string} name
 */
function seatActions(seat, name) {
  const { can } = table;
  const mayOpen = can.arrange && !site; // where nobody could come to take the seat
  const arranging = mayOpen && can.manage;
  const seated = isSeated(table);
  /**
   * @param {string} label
   * @param {() => Promise<unknown>} act
   */
  const offer = (label, act, kind = "") =>
    action(label, () => act().catch(report), `small ${kind}`);
  const open = () => connection.request("arrange", { seat: seat.seat, level: null });
  const addBot = offer("Add a bot", () => chooseBot(seat.seat));
  const unseat = async () => {
    const text = `${seat.name} will lose this seat, and anyone with the link can take it.`;
    if (await confirmed("Free this seat?", text, "Free the seat")) await open();
  };

  if (seat.kind === "open") {
    const sitDown = () => sit(seat.seat, seated ? "" : name());
    return [
      !seated && can.sit && offer("Sit here", sitDown, "primary"),
      seated && arranging && offer("Play here", sitDown),
      can.fill && addBot,
    ];
  }
  if (seat.kind === "bot") return [arranging && offer("Open the seat", open)];
  return [
    seat.yours && offer("Rename", () => rename(seat)),
    seat.yours ? mayOpen && offer("Leave", open) : arranging && offer("Free the seat", unseat),
    seat.awaited && can.fill && !arranging && addBot,
    ...absenceActions(seat),
    claimButton(seat, "That’s my seat"),
  ];
}

/**
 * What can be done for a person who is away, or has come back.
 * @param {TableSeat} seat
 */
export function absenceActions(seat) {
  const { status, can } = table;
  /** @param {string | null} level */
  const standIn = (level) => () => send("stand_in", { seat: seat.seat, level });
  const playing = status === "playing" && !seat.resigned;
  if (seat.yours) {
    return [playing && !!seat.level && action("Take my seat back", standIn(null), "small primary")];
  }
  return [
    playing && can.manage && !!seat.level && action("Hand back", standIn(null), "small"),
    seat.replaceable && !seat.level && action("Let a bot play", standIn(STAND_IN), "small"),
  ];
}

/**
 * For a guest who had this seat in another browser, or at an address that has gone.
 * @param {TableSeat} seat
 * @param {string} label
 */
export function claimButton({ seat }, label) {
  const { can, claims } = table;
  return can.claim && claims.length === 0 && action(label, () => send("claim", { seat }), "small");
}

/**
 * @param {number} seat
 * @param {string} name
 */
export async function sit(seat, name) {
  await connection.request("sit", { seat, name });
  if (name) remember("name", name);
}

/** Show the private link to your own seats. */
export async function moveSeats() {
  const url = (await send("transfer"))?.url;
  if (!url) return;
  const local = isThisComputer(new URL(url).hostname);
  openDialog(
    "Move to another device",
    h("p", "Open this link on your other device, and your seat moves there."),
    linkBox("Private link", url),
    h("p.help", "It works once. Whoever opens it takes the seat and sees its cards."),
    local &&
      h(
        "p.caution.callout",
        "For now, only this computer can reach the game. The host can change that under Invite.",
      ),
    buttonRow(closeButton("Done")),
  );
}

/** @param {TableSeat} seat */
async function rename({ seat, name }) {
  const field = nameField("Name", name);
  ask("Change the name", field, "Save", async () => {
    await connection.request("rename", { seat, name: field.value });
    remember("name", field.value.trim());
  });
  field.select();
}

/** @param {number} seat */
async function chooseBot(seat) {
  const { levels } = await api.options();
  const offered = (await levelsFor(levels, table.rules)).map(levelChoice);
  const about = h("p.help");
  const describe = () => fill(about, offered.find(({ value }) => value === list.value)?.help);
  const list = dropDown({}, offered, levelName(suggestedLevel()), describe);
  const field = h("div.stack", h("label.field", "Level", list), about);
  describe();
  ask("Add a bot", field, "Add", () => connection.request("arrange", { seat, level: list.value }));
}

/**
 * A dialog with one question, which stays open if the answer is refused.
 * @param {string} title
 * @param {Child} field
 * @param {string} verb
 * @param {() => Promise<unknown>} request
 */
function ask(title, field, verb, request) {
  const submit = h("button.button.primary", verb);
  const buttons = buttonRow(closeButton("Cancel"), submit);
  const onsubmit = oneAtATime(() => request().then(() => dialog.close(), report));
  const dialog = openDialog(title, h("form.question", { onsubmit }, field, buttons));
}

/** @param {() => unknown} invite */
export function addLobby(invite) {
  const title = h("h2", { id: "lobby-title" });
  const name = nameField("Your name", recall("name"));
  name.placeholder = "Your name (optional)";
  const onsubmit = () => {
    const open = table.seats.find(({ kind }) => kind === "open");
    if (open) sit(open.seat, name.value.trim()).catch(report);
  };
  const nameForm = h("form.question", { onsubmit }, name);
  const list = h("ol.seat-list");
  const inviteButton = button("Invite friends", invite, "primary");
  const attributes = { class: "lobby card stack", "aria-labelledby": title.id, hidden: true };
  const note = h("p.help");
  const lobby = h("section", attributes, title, note, nameForm, list, inviteButton);
  const lessons = address(`learn?table=${connection.id}`);
  if (isNewcomer()) lobby.append(linkButton("New to the game? Learn while you wait", lessons));
  byId("slot-banner").append(lobby);

  connection.on("table", () => {
    lobby.hidden = table.status !== "waiting";
    if (lobby.hidden) return;
    const joining = table.can.sit && !isSeated(table);
    nameForm.hidden = !joining;
    inviteButton.hidden = joining || !table.can.sit;
    fill(title, joining ? "Join this game" : "Gather the players");
    fill(note, `Play begins when every seat is filled.${timerNote()}`);
    showSeatList(list, () => name.value.trim());
  });
}

export function openPlayers() {
  const list = h("ol.seat-list");
  const audience = h("p.help");
  const done = buttonRow(closeButton("Done"));
  const dialog = openDialog("Players and seats", list, audience, done);
  followTable(dialog, () => {
    showSeatList(list, () => recall("name"));
    fill(audience, !site && `${counted(table.spectators, "spectator")}.`, timerNote());
  });
}

function timerNote() {
  if (!table.timer) return "";
  const { seconds } = table.timer;
  return ` A turn may take ${seconds % 60 ? counted(seconds, "second") : counted(seconds / 60, "minute")}.`;
}

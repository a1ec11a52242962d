/** The list of seats, with what this visitor may do about each. */

import { isThisComputer } from "../net/address.js";
import { api } from "../net/api.js";
import { action } from "../play/widgets.js";
import { buttonRow, closeButton, confirmed, openDialog } from "../ui/dialog.js";
import { capitalised, h, icon } from "../ui/dom.js";
import { choices, nameField } from "../ui/fields.js";
import { linkBox } from "../ui/link-box.js";
import { remember } from "../ui/memory.js";
import { report } from "../ui/toast.js";
import { isSeated, whereabouts } from "./people.js";

/** @import { TableMessage, TableSeat } from "../net/protocol.js" */
/** @import { Connection } from "../net/table.js" */
/** @import { Child } from "../ui/dom.js" */

export const USUAL_BOT = "medium";

/**
 * @param {Connection} connection
 * @param {TableMessage} table
 * @param {() => string} name what a visitor who sits down is called
 */
export function seatRows(connection, table, name) {
  return table.seats.map((seat) =>
    h(
      "li",
      { "aria-label": `Seat ${seat.seat}` },
      icon(`seat-${seat.seat}`),
      h(
        "div",
        {},
        h("b", {}, h("bdi", {}, seat.name)),
        h("p", { class: "help" }, whereabouts(seat)),
      ),
      h("div", { class: "seat-actions" }, ...seatActions(connection, table, seat, name)),
    ),
  );
}

/**
 * @param {Connection} connection
 * @param {TableMessage} table
 * @param {TableSeat} seat
 * @param {() => string} name
 */
function seatActions(connection, table, seat, name) {
  const { can } = table;
  const arranging = can.arrange && can.manage;
  const seated = isSeated(table);
  /**
   * @param {string} label
   * @param {() => Promise<unknown>} act
   */
  const offer = (label, act, kind = "") =>
    action(label, () => act().catch(report), `small ${kind}`);
  const open = () => connection.request("arrange", { seat: seat.seat, level: null });
  const addBot = offer("Add a bot", () => chooseBot(connection, seat.seat));
  const unseat = async () => {
    const text = `${seat.name} will lose this seat, and anyone with the link can take it.`;
    if (await confirmed("Free this seat?", text, "Free the seat")) await open();
  };

  if (seat.kind === "open") {
    const sitDown = () => sit(connection, seat.seat, seated ? "" : name());
    return [
      !seated && can.sit && offer("Sit here", sitDown, "primary"),
      seated && arranging && offer("Play here", sitDown),
      can.fill && addBot,
    ];
  }
  if (seat.kind === "bot") return [arranging && offer("Open the seat", open)];
  return [
    seat.yours && offer("Rename", () => rename(connection, seat)),
    seat.yours ? can.arrange && offer("Leave", open) : arranging && offer("Free the seat", unseat),
    seat.awaited && can.fill && !arranging && addBot,
    ...absenceActions(connection, table, seat),
    claimButton(connection, table, seat, "That’s my seat"),
  ];
}

/**
 * What can be done for a person who is away, or has come back.
 * @param {Connection} connection
 * @param {TableMessage} table
 * @param {TableSeat} seat
 */
export function absenceActions(connection, { status, can }, seat) {
  /** @param {string | null} level */
  const standIn = (level) => () =>
    connection.request("stand_in", { seat: seat.seat, level }).catch(report);
  const playing = status === "playing" && !seat.resigned;
  if (seat.yours) {
    return [playing && !!seat.level && action("Take my seat back", standIn(null), "small primary")];
  }
  return [
    playing && can.manage && !!seat.level && action("Hand back", standIn(null), "small"),
    seat.replaceable && !seat.level && action("Let a bot play", standIn(USUAL_BOT), "small"),
  ];
}

/**
 * For a guest who had this seat in another browser, or at an address that has gone.
 * @param {Connection} connection
 * @param {TableMessage} table
 * @param {TableSeat} seat
 * @param {string} label
 */
export function claimButton(connection, { can, claims }, { seat }, label) {
  const claim = () => connection.request("claim", { seat }).catch(report);
  return can.claim && claims.length === 0 && action(label, claim, "small");
}

/**
 * @param {Connection} connection
 * @param {number} seat
 * @param {string} name
 */
export async function sit(connection, seat, name) {
  await connection.request("sit", { seat, name });
  if (name) remember("name", name);
}

/**
 * Show the private link to your own seats.
 * @param {Connection} connection
 */
export async function moveSeats(connection) {
  const url = await connection.transfer().catch(report);
  if (!url) return;
  const local = isThisComputer(new URL(url).hostname);
  openDialog(
    "Move to another device",
    h("p", {}, "Open this link on your other device, and your seat moves there."),
    linkBox("Private link", url),
    h("p", { class: "help" }, "It works once. Whoever opens it takes the seat and sees its cards."),
    local &&
      h(
        "p",
        { class: "caution" },
        "For now, only this computer can reach the game. The host can change that under Invite.",
      ),
    buttonRow(closeButton("Done")),
  );
}

/**
 * @param {Connection} connection
 * @param {TableSeat} seat
 */
async function rename(connection, { seat, name }) {
  const field = nameField("Name", name);
  ask("Change the name", field, "Save", async () => {
    await connection.request("rename", { seat, name: field.value });
    remember("name", field.value.trim());
  });
  field.select();
}

/**
 * @param {Connection} connection
 * @param {number} seat
 */
async function chooseBot(connection, seat) {
  const { levels } = await api.options();
  let level = USUAL_BOT;
  const offered = levels.map(({ name, description }) => ({
    value: name,
    label: capitalised(name),
    help: description,
  }));
  const field = choices("Level", offered, level, (value) => {
    level = value;
  });
  ask("Add a bot", field, "Add", () => connection.request("arrange", { seat, level }));
}

/**
 * A dialog with one question, which stays open if the answer is refused.
 * @param {string} title
 * @param {Child} field
 * @param {string} verb
 * @param {() => Promise<unknown>} send
 */
function ask(title, field, verb, send) {
  const submit = h("button", { class: "button primary" }, verb);
  const buttons = buttonRow(closeButton("Cancel"), submit);
  const form = h("form", { class: "question" }, field, buttons);
  const dialog = openDialog(title, form);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    send().then(() => dialog.close(), report);
  });
}

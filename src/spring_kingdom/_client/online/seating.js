/** The list of seats, with what this visitor may do about each. */

import { isThisComputer } from "../net/address.js";
import { api } from "../net/api.js";
import { connection, send } from "../play/connection.js";
import { action } from "../play/widgets.js";
import { buttonRow, closeButton, confirmed, openDialog } from "../ui/dialog.js";
import { capitalised, h, icon } from "../ui/dom.js";
import { choices, chosenIn, linkBox, nameField } from "../ui/fields.js";
import { remember } from "../ui/memory.js";
import { oneAtATime } from "../ui/presses.js";
import { report } from "../ui/toast.js";
import { isSeated, whereabouts } from "./people.js";

/** @import { TableSeat } from "../net/protocol.js" */

export const USUAL_BOT = "medium";

/**
 * @param {TableMessage} table
 * @param {() => string} name what a visitor who sits down is called
 */
export function seatRows(table, name) {
  return table.seats.map((seat) =>
    h(
      "li.row",
      { "aria-label": `Seat ${seat.seat}` },
      icon(`seat-${seat.seat}`),
      h("div", h("b", h("bdi", seat.name)), h("p.help", whereabouts(seat))),
      h("div.seat-actions.wrap", ...seatActions(table, seat, name)),
    ),
  );
}

/**
 * @param {TableMessage} table
 * @param {TableSeat} seat
 * @param {() => string} name
 */
function seatActions(table, seat, name) {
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
    seat.yours ? can.arrange && offer("Leave", open) : arranging && offer("Free the seat", unseat),
    seat.awaited && can.fill && !arranging && addBot,
    ...absenceActions(table, seat),
    claimButton(table, seat, "That’s my seat"),
  ];
}

/**
 * What can be done for a person who is away, or has come back.
 * @param {TableMessage} table
 * @param {TableSeat} seat
 */
export function absenceActions({ status, can }, seat) {
  /** @param {string | null} level */
  const standIn = (level) => () => send("stand_in", { seat: seat.seat, level });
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
 * @param {TableMessage} table
 * @param {TableSeat} seat
 * @param {string} label
 */
export function claimButton({ can, claims }, { seat }, label) {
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
  const offered = levels.map(({ name, description }) => ({
    value: name,
    label: capitalised(name),
    help: description,
  }));
  const field = choices("Level", offered, USUAL_BOT);
  ask("Add a bot", field, "Add", () =>
    connection.request("arrange", { seat, level: chosenIn(field) }),
  );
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

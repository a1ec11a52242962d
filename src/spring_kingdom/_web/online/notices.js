/** Cards for what holds the table up: a vote, an absence, a failed bot, a rematch. */

import { rematchAddress } from "../play/rematch.js";
import { counted } from "../play/sentences.js";
import { notices as place } from "../play/slots.js";
import { action } from "../play/widgets.js";
import { confirmed } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { report, toast } from "../ui/toast.js";
import { awaitsMyVote, isSeated, redraw } from "./company.js";
import { absenceActions } from "./seating.js";

/** @import { Proposal, Table } from "../net/protocol.js" */
/** @import { Connection } from "../net/table.js" */
/** @import { Child } from "../ui/dom.js" */

/** @typedef {{ text: string, detail?: string, buttons: Child[] }} Notice */

const SUBJECTS = { take_back: "take-back", draw: "draw" };

/** @param {Connection} connection */
export function addNotices(connection) {
  /** @type {Table | null} */
  let before = null;
  /** @type {{ position: number, message: string } | null} */
  let failure = null;
  /** @param {Table} table */
  const show = (table) => {
    const notices = [
      failure?.position === table.position ? botFailure(failure.message) : null,
      table.proposal && vote(connection, table, table.proposal),
      standIn(connection, table) || absence(connection, table),
      rematch(table),
    ].filter((notice) => notice !== null);
    const words = notices.map(({ text, detail, buttons }) => [text, detail, buttons.map(Boolean)]);
    redraw(place, [words, table.proposal?.number], () => notices.map(card));
  };
  connection.on("table", (table) => {
    if (before?.proposal && !table.proposal) announceEnd(before.proposal, before, table);
    before = table;
    show(table);
  });
  connection.on("error", ({ code, message }) => {
    if (code !== "bot-failed" || !before) return;
    failure = { position: before.position, message };
    show(before);
  });
}

/** @param {Connection} connection */
export async function offerDraw(connection) {
  // With nobody else to ask, the offer would end the game at one press.
  const othersVote = connection.table?.seats.some(
    (s) => s.kind === "person" && !s.yours && !s.resigned,
  );
  if (othersVote || (await confirmed("Agree to a draw?", "This ends the game.", "End the game"))) {
    await connection.offerDraw().catch(report);
  }
}

/** @param {Notice} notice */
function card({ text, detail, buttons }) {
  return h(
    "div",
    { class: "table-notice card" },
    h("p", {}, h("b", {}, text), detail && h("span", { class: "help" }, detail)),
    buttons.some(Boolean) && h("div", { class: "seat-actions" }, ...buttons),
  );
}

/**
 * @param {Connection} connection
 * @param {Table} table
 * @param {Proposal} proposal
 * @returns {Notice}
 */
function vote(connection, table, { number, kind, by, waiting_for, undoes, reveals }) {
  const { name, yours } = table.seats[by - 1];
  /** @param {boolean} agree */
  const answer = (agree) => () =>
    connection.request("vote", { proposal: number, agree }).catch(report);
  const wish =
    kind === "draw"
      ? `${yours ? "You offer" : `${name} offers`} a draw.`
      : `${yours ? "You ask" : `${name} asks`} to take back ${counted(undoes, "move")}.`;
  const asked = awaitsMyVote(table);
  const silent = new Intl.ListFormat("en").format(waiting_for.map((s) => table.seats[s - 1].name));
  const details = [
    reveals && "That would undo a revealed card.",
    !asked && `Waiting for ${silent}.`,
  ];
  return {
    text: wish,
    detail: details.filter(Boolean).join(" "),
    buttons: [
      asked && action("Agree", answer(true), "small primary"),
      asked && action("Decline", answer(false), "small"),
      yours && action("Withdraw", answer(false), "small"),
    ],
  };
}

/**
 * @param {Proposal} proposal
 * @param {Table} before
 * @param {Table} table
 */
function announceEnd({ kind }, before, table) {
  if (table.status === "over") return;
  // Only a take-back makes the history shorter.
  const length = (/** @type {Table} */ { history }) => history.start + history.moves.length;
  if (length(table) < length(before)) toast("The take-back was agreed.");
  else toast(`There will be no ${SUBJECTS[kind]}.`);
}

/**
 * @param {Connection} connection
 * @param {Table} table
 * @returns {Notice | null}
 */
function standIn(connection, table) {
  const seat = table.seats.find(({ yours, level, resigned }) => yours && level && !resigned);
  if (!seat || table.status !== "playing") return null;
  return { text: "A bot is playing for you.", buttons: absenceActions(connection, table, seat) };
}

/**
 * @param {Connection} connection
 * @param {Table} table
 * @returns {Notice | null}
 */
function absence(connection, table) {
  const seat = table.seats.find(({ seat }) => seat === table.to_move);
  if (table.status !== "playing" || !seat || seat.connected || seat.level) return null;
  return {
    text: `${seat.name} is not connected.`,
    detail: seat.stranded ? "The game’s address has changed since they joined." : undefined,
    buttons: absenceActions(connection, table, seat),
  };
}

/**
 * @param {string} text
 * @returns {Notice}
 */
function botFailure(text) {
  // The server asks the bot again whenever somebody connects.
  const retry = action("Try again", () => location.reload(), "small primary");
  return { text, detail: "The game is saved.", buttons: [retry] };
}

/**
 * @param {Table} table
 * @returns {Notice | null}
 */
function rematch(table) {
  if (!table.rematch) return null;
  const link = { class: "button small primary", href: rematchAddress(table.rematch) };
  return {
    text: "A rematch has been set up.",
    buttons: [h("a", link, isSeated(table) ? "Join it" : "Watch it")],
  };
}

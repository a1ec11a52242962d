/** Cards for what holds the table up: a vote, an absence, a failed bot, a seat asked for. */

import { rematchAddress } from "../play/table-tools.js";
import { action, refillIfChanged } from "../play/widgets.js";
import { confirmed } from "../ui/dialog.js";
import { byId, h } from "../ui/dom.js";
import { report, toast } from "../ui/toast.js";
import { awaitsMyVote, hasOthers, isSeated } from "./people.js";
import { absenceActions, claimButton, USUAL_BOT } from "./seating.js";

/** @import { OpenClaim, OpenProposal, TableMessage } from "../net/protocol.js" */
/** @import { Connection } from "../net/table.js" */
/** @import { Child } from "../ui/dom.js" */

/** @typedef {{ text: string, detail?: string, buttons: Child[] }} Notice */

const SUBJECTS = { take_back: "take-back", draw: "draw" };

/** @param {Connection} connection */
export function addNotices(connection) {
  /** @type {TableMessage | null} */
  let before = null;
  /** @type {{ position: number, message: string } | null} */
  let failure = null;
  /** @param {TableMessage} table */
  const show = (table) => {
    const notices = [
      failure?.position === table.position ? botFailure(connection, table, failure.message) : null,
      table.proposal && vote(connection, table, table.proposal),
      standIn(connection, table),
      ...absences(connection, table),
      ...table.claims.map((each) => claim(connection, table, each)),
      returningGuest(connection, table),
      rematch(table),
    ].filter((notice) => notice !== null);
    const words = notices.map(({ text, detail, buttons }) => [text, detail, buttons.map(label)]);
    refillIfChanged(byId("slot-notices"), [words, table.proposal?.number], () => notices.map(card));
  };
  connection.on("table", (table) => {
    if (before?.proposal && !table.proposal) announceEnd(before.proposal, before, table);
    if (before) announceSeatNews(before, table);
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
    (s) => s.kind === "person" && !s.yours && !s.level,
  );
  if (othersVote || (await confirmed("Agree to a draw?", "This ends the game.", "End the game"))) {
    await connection.offerDraw().catch(report);
  }
}

/** @param {Child} button */
const label = (button) => (button instanceof Element ? button.textContent : null);

/**
 * @param {TableMessage} before
 * @param {TableMessage} table
 */
function announceSeatNews(before, table) {
  const wasAsking = before.claims.some(({ yours }) => yours);
  if (wasAsking && table.claims.length === 0) {
    toast(isSeated(table) ? "You have your seat back." : "Your request for the seat is closed.");
  }
  for (const [index, { name, kind, yours, resigned }] of table.seats.entries()) {
    const old = before.seats[index];
    if (resigned && !old.resigned && !yours && table.status === "playing") {
      toast(`${name} resigned, and a bot took the seat.`);
    } else if (old.yours && !yours && kind === "person") {
      toast("Your seat has moved to another device.");
    } else if (old.kind === "open" && kind === "person" && hasBegun(table) && hasOthers(table)) {
      toast("Hidden cards that somebody could have seen were dealt afresh.");
    }
  }
}

/** @param {TableMessage} table */
const hasBegun = ({ scene }) => scene.turn > 1;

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
 * @param {TableMessage} table
 * @param {OpenProposal} proposal
 * @returns {Notice}
 */
function vote(connection, table, { number, kind, by, waiting_for, reveals }) {
  const { name, yours } = table.seats[by - 1];
  /** @param {boolean} agree */
  const answer = (agree) => () =>
    connection.request("vote", { proposal: number, agree }).catch(report);
  const wish =
    kind === "draw"
      ? `${yours ? "You offer" : `${name} offers`} a draw.`
      : `${yours ? "You ask to take back your" : `${name} asks to take back their`} last turn.`;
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
      !asked && table.can.resign && action("Withdraw", answer(false), "small"),
    ],
  };
}

/**
 * @param {OpenProposal} proposal
 * @param {TableMessage} before
 * @param {TableMessage} table
 */
function announceEnd({ kind }, before, table) {
  if (table.status === "over") return;
  // Only a take-back makes the history shorter.
  const length = (/** @type {TableMessage} */ { history }) => history.start + history.moves.length;
  if (length(table) < length(before)) toast("The take-back was agreed.");
  else toast(`There will be no ${SUBJECTS[kind]}.`);
}

/**
 * @param {Connection} connection
 * @param {TableMessage} table
 * @returns {Notice | null}
 */
function standIn(connection, table) {
  const seat = table.seats.find(({ yours, level, resigned }) => yours && level && !resigned);
  if (!seat || table.status !== "playing") return null;
  return { text: "A bot is playing for you.", buttons: absenceActions(connection, table, seat) };
}

/**
 * The absent people whom the table is waiting for.
 * @param {Connection} connection
 * @param {TableMessage} table
 * @returns {Notice[]}
 */
function absences(connection, table) {
  const awaited = table.proposal?.waiting_for ?? [table.to_move];
  if (table.status !== "playing" || table.timer?.left === 0) return [];
  return table.seats
    .filter(({ seat, away, level, yours }) => awaited.includes(seat) && away && !level && !yours)
    .map((seat) => ({
      text: `${seat.name} ${seat.connected ? "seems to be away" : "is not connected"}.`,
      buttons: absenceActions(connection, table, seat),
    }));
}

/**
 * A guest on a new device, or at a new address, arrives as a spectator.
 * @param {Connection} connection
 * @param {TableMessage} table
 * @returns {Notice | null}
 */
function returningGuest(connection, table) {
  const buttons = table.seats
    .filter(({ away, resigned }) => away && !resigned)
    .map((seat) => claimButton(connection, table, seat, `I am ${seat.name}`));
  if (table.status !== "playing" || !buttons.some(Boolean)) return null;
  return { text: "Were you playing?", detail: "Ask the host for your seat.", buttons };
}

/**
 * @param {Connection} connection
 * @param {TableMessage} table
 * @param {OpenClaim} claim
 * @returns {Notice}
 */
function claim(connection, table, { seat, code, yours }) {
  /** @param {boolean} agree */
  const answer = (agree) => () =>
    connection.request("answer_claim", { seat, code, agree }).catch(report);
  const asked = table.seats[seat - 1];
  if (yours) {
    return {
      text: `You have asked for ${asked.name}’s seat.`,
      detail: `The host can agree on this table’s page. Tell them your code: ${code}.`,
      buttons: [action("Withdraw", answer(false), "small")],
    };
  }
  const doubt = asked.away || asked.yours ? "" : `${asked.name} is still here. `;
  return {
    text: `Somebody asks for ${asked.yours ? "your" : `${asked.name}’s`} seat.`,
    detail: `${doubt}They would see its cards. Their code is ${code}.`,
    buttons: [
      action("Give the seat", answer(true), "small"),
      action("Refuse", answer(false), "small"),
    ],
  };
}

/**
 * @param {Connection} connection
 * @param {TableMessage} table
 * @param {string} text
 * @returns {Notice}
 */
function botFailure(connection, { seats, to_move }, text) {
  const seat = seats.find(({ seat }) => seat === to_move);
  // The server asks the bot again whenever somebody connects.
  const retry = action("Try again", () => location.reload(), "small primary");
  /** @param {number} seat */
  const replace = (seat) => () =>
    connection.request("stand_in", { seat, level: USUAL_BOT }).catch(report);
  const other = seat?.replaceable && action("Let a built-in bot play", replace(seat.seat), "small");
  return { text, detail: "The game is saved.", buttons: [retry, other] };
}

/**
 * @param {TableMessage} table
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

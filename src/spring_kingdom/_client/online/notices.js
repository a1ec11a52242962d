/** Cards for what holds the table up: a vote, an absence, a failed bot, a seat asked for. */

import { connection, send, table } from "../play/connection.js";
import { rematchAddress } from "../play/table-tools.js";
import { action, refillIfChanged } from "../play/widgets.js";
import { confirmed } from "../ui/dialog.js";
import { byId, h, linkButton } from "../ui/dom.js";
import { toast } from "../ui/toast.js";
import { awaitsMyVote, hasOthers, isSeated } from "./people.js";
import { absenceActions, claimButton, STAND_IN } from "./seating.js";

/** @import { OpenClaim, OpenProposal } from "../net/protocol.js" */

/** @typedef {{ text: string, detail?: string, buttons: Child[] }} Notice */

export function addNotices() {
  /** @type {TableMessage | null} */
  let before = null;
  /** @type {{ position: number, message: string } | null} */
  let failure = null;
  const show = () => {
    const notices = [
      failure?.position === table.position ? botFailure(failure.message) : null,
      table.proposal && vote(table.proposal),
      standIn(),
      ...absences(),
      ...table.claims.map(claim),
      returningGuest(),
      rematch(),
    ].filter((notice) => notice !== null);
    const words = notices.map(({ text, detail, buttons }) => [text, detail, buttons.map(label)]);
    refillIfChanged(byId("slot-notices"), [words, table.proposal?.number], () => notices.map(card));
  };
  connection.on("table", () => {
    if (before?.proposal && !table.proposal) announceEnd(before);
    if (before) announceSeatNews(before);
    before = table;
    show();
  });
  connection.on("error", ({ code, message }) => {
    if (code !== "bot-failed" || !before) return;
    failure = { position: before.position, message };
    show();
  });
}

export async function offerDraw() {
  // With nobody else to ask, the offer would end the game at one press.
  const othersVote = table.seats.some((s) => s.kind === "person" && !s.yours && !s.level);
  if (othersVote || (await confirmed("Agree to a draw?", "This ends the game.", "End the game"))) {
    await send("draw", { position: table.position });
  }
}

/** @param {Child} button */
const label = (button) => (button instanceof Element ? button.textContent : null);

/** @param {TableMessage} before */
function announceSeatNews(before) {
  const hasBegun = table.scene.turn > 1;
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
    } else if (old.kind === "open" && kind === "person" && hasBegun && hasOthers(table)) {
      toast("Hidden cards that somebody could have seen were dealt afresh.");
    }
  }
}

/** @param {Notice} notice */
function card({ text, detail, buttons }) {
  return h(
    "div.table-notice.card.row.wrap",
    h("p", h("b", text), detail && h("span.help", detail)),
    buttons.some(Boolean) && h("div.seat-actions.wrap", ...buttons),
  );
}

/**
 * @param {OpenProposal} proposal
 * @returns {Notice}
 */
function vote({ number, kind, by, waiting_for, reveals }) {
  const { name, yours } = table.seats[by - 1];
  /** @param {boolean} agree */
  const answer = (agree) => () => send("vote", { proposal: number, agree });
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

/** @param {TableMessage} before */
function announceEnd(before) {
  if (table.status === "over") return;
  // Only a take-back makes the history shorter.
  const length = (/** @type {TableMessage} */ { history }) => history.start + history.moves.length;
  if (length(table) < length(before)) toast("The take-back was agreed.");
  else toast(`There will be no ${before.proposal?.kind === "draw" ? "draw" : "take-back"}.`);
}

/** @returns {Notice | null} */
function standIn() {
  const seat = table.seats.find(({ yours, level, resigned }) => yours && level && !resigned);
  if (!seat || table.status !== "playing") return null;
  return { text: "A bot is playing for you.", buttons: absenceActions(seat) };
}

/**
 * The absent people whom the table is waiting for.
 * @returns {Notice[]}
 */
function absences() {
  const awaited = table.proposal?.waiting_for ?? [table.to_move];
  if (table.status !== "playing" || table.timer?.left === 0) return [];
  return table.seats
    .filter(({ seat, away, level, yours }) => awaited.includes(seat) && away && !level && !yours)
    .map((seat) => ({
      text: `${seat.name} ${seat.connected ? "seems to be away" : "is not connected"}.`,
      buttons: absenceActions(seat),
    }));
}

/**
 * A guest on a new device, or at a new address, arrives as a spectator.
 * @returns {Notice | null}
 */
function returningGuest() {
  const buttons = table.seats
    .filter(({ away, resigned }) => away && !resigned)
    .map((seat) => claimButton(seat, `I am ${seat.name}`));
  if (table.status !== "playing" || !buttons.some(Boolean)) return null;
  return { text: "Were you playing?", detail: "Ask the host for your seat.", buttons };
}

/**
 * @param {OpenClaim} claim
 * @returns {Notice}
 */
function claim({ seat, code, yours }) {
  /** @param {boolean} agree */
  const answer = (agree) => () => send("answer_claim", { seat, code, agree });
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
 * @param {string} text
 * @returns {Notice}
 */
function botFailure(text) {
  // The server asks the bot again whenever somebody connects.
  const retry = action("Try again", () => location.reload(), "small primary");
  const seat = table.to_move ?? 0;
  const replace = () => send("stand_in", { seat, level: STAND_IN });
  const other =
    table.seats[seat - 1]?.replaceable && action("Let a built-in bot play", replace, "small");
  return { text, detail: "The game is saved.", buttons: [retry, other] };
}

/** @returns {Notice | null} */
function rematch() {
  if (!table.rematch) return null;
  const verb = isSeated(table) ? "Join it" : "Watch it";
  return {
    text: "A rematch has been set up.",
    buttons: [linkButton(verb, rematchAddress(table.rematch), "small primary")],
  };
}

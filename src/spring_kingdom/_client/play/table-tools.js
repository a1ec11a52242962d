/** The buttons that only a table has: take back, resign, the record and the rematch. */

import { address } from "../net/address.js";
import { api } from "../net/api.js";
import { confirmed } from "../ui/dialog.js";
import { byId, h, linkButton } from "../ui/dom.js";
import { saveFile } from "../ui/files.js";
import { report, toast } from "../ui/toast.js";
import { followClimb, nextLevelButton } from "./climbing.js";
import { send, table } from "./connection.js";
import { spoken } from "./sentences.js";
import { state } from "./shown.js";
import { keepsSecrets, ownSeats } from "./state.js";
import { showToolbar, toolButton } from "./toolbar.js";
import { action, refill } from "./widgets.js";

const REMATCH = "#rematch";
const PLACES = ["first", "second", "third", "fourth"];

/** @param {string} id the new table's */
export const rematchAddress = (id) => address(`table/${id}${REMATCH}`);

/** A rematch moves everyone to another colour, and an unnamed player goes by theirs: say so, once. */
export function announceSeats() {
  const { seats } = table;
  if (location.hash !== REMATCH) return;
  history.replaceState(null, "", location.pathname + location.search);
  const own = seats.filter(({ yours }) => yours);
  const order =
    own.length === 1
      ? `You have the ${PLACES[seats.indexOf(own[0])]} seat, as ${own[0].name}.`
      : `Whoever had the second seat now has the first, as ${seats[0].name}.`;
  toast(`Everyone has changed seat and colour. ${order}`);
}

const agreedToSave = () =>
  confirmed(
    "Save everyone’s cards?",
    "The game is not over, and its record shows every player’s hand to whoever reads it.",
    "Save the record",
  );

/**
 * @param {string} label
 * @param {string} kind
 */
function recordLink(label, kind) {
  const href = api.recordAddress(table.id);
  if (!table.can.download) return null;
  if (!keepsSecrets(table)) return h("a", { class: `button ${kind}`, href, download: true }, label);
  const save = async () => (await agreedToSave()) && api.record(table.id).then(saveFile, report);
  return action(label, save, kind);
}

/**
 * @param {string} label
 * @param {string} kind
 */
function reviewLink(label, kind) {
  const own = ownSeats(state);
  const href = address(`review/${table.id}${own.length === 1 ? `?seat=${own[0]}` : ""}`);
  return table.can.download && linkButton(label, href, kind);
}

async function resign() {
  const seat = state.table.viewpoint;
  const { seats } = state.table;
  const people = seats.filter(({ kind, resigned }) => kind === "person" && !resigned);
  const sequel = seats.length > 2 && people.length > 1 ? ", and a bot will take the seat" : "";
  const text = spoken(state, `{${seat}} will give up this game${sequel}. It cannot be undone.`);
  if (await confirmed("Resign?", text, "Resign")) await send("resign", { seat });
}

export function showTableTools() {
  followClimb(table);
  const { position } = table;
  const takeBack = toolButton("Take back", () => send("take_back", { position }), "undo");
  takeBack.disabled = !table.can.take_back;
  takeBack.dataset.question = `${position}`;
  const switchHelp = () => send("set_help", { on: !table.help });
  refill(
    byId("menu-hints"),
    table.can.set_help && action(`Turn hints ${table.help ? "off" : "on"}`, switchHelp, "quiet"),
  );
  const items = [
    reviewLink("Review this game", "quiet"),
    recordLink("Save the record", "quiet"),
    table.can.resign && action("Resign", () => resign(), "quiet"),
  ];
  showToolbar([takeBack], items);
  if (!state.scene.result) return;
  const again = () =>
    send("rematch").then((next) => next && location.assign(rematchAddress(next.table)));
  const nextLevel = nextLevelButton(table);
  const isClimbing = nextLevel?.classList.contains("primary");
  refill(
    byId("result-buttons"),
    isClimbing && nextLevel,
    table.can.rematch && action("Play again", again, isClimbing ? "" : "primary"),
    !isClimbing && nextLevel,
    reviewLink("Review", ""),
    recordLink("Save record", ""),
    linkButton("Home", address(), "wide-only"),
  );
}

/** The buttons that only a table has: take back, resign, the record and the rematch. */

import { address } from "../net/address.js";
import { api } from "../net/api.js";
import { confirmed } from "../ui/dialog.js";
import { byId, h } from "../ui/dom.js";
import { saveFile } from "../ui/files.js";
import { report, toast } from "../ui/toast.js";
import { spoken } from "./sentences.js";
import { keepsSecrets, ownSeats } from "./state.js";
import { showToolbar, toolButton } from "./toolbar.js";
import { action, refill } from "./widgets.js";

/** @import { TableMessage } from "../net/protocol.js" */
/** @import { Connection } from "../net/table.js" */
/** @import { State } from "./state.js" */

const REMATCH = "#rematch";
const PLACES = ["first", "second", "third", "fourth"];

/** @param {string} id the new table's */
export const rematchAddress = (id) => address(`table/${id}${REMATCH}`);

/**
 * A rematch moves everyone to another colour, and an unnamed player goes by theirs: say so, once.
 * @param {TableMessage} table
 */
export function announceSeats({ seats }) {
  if (location.hash !== REMATCH) return;
  history.replaceState(null, "", location.pathname);
  const own = seats.filter(({ yours }) => yours);
  const order =
    own.length === 1
      ? `You go ${PLACES[seats.indexOf(own[0])]}, as ${own[0].name}.`
      : `Whoever went second now goes first, as ${seats[0].name}.`;
  toast(`Everyone has changed seat and colour. ${order}`);
}

const agreedToSave = () =>
  confirmed(
    "Save everyone’s cards?",
    "The game is not over, and its record shows every player’s hand to whoever reads it.",
    "Save the record",
  );

/**
 * @param {TableMessage} table
 * @param {string} label
 * @param {string} kind
 */
function recordLink(table, label, kind) {
  const href = api.recordAddress(table.id);
  if (!table.can.download) return null;
  if (!keepsSecrets(table)) return h("a", { class: `button ${kind}`, href, download: true }, label);
  const save = async () => (await agreedToSave()) && api.record(table.id).then(saveFile, report);
  return action(label, save, kind);
}

/**
 * @param {State} state
 * @param {TableMessage} table
 * @param {string} label
 * @param {string} kind
 */
function reviewLink(state, table, label, kind) {
  const own = ownSeats(state);
  const href = address(`review/${table.id}${own.length === 1 ? `?seat=${own[0]}` : ""}`);
  return table.can.download && h("a", { class: `button ${kind}`, href }, label);
}

/**
 * @param {State} state
 * @param {Connection} connection
 */
async function resign(state, connection) {
  const seat = state.table.viewpoint;
  const { seats } = state.table;
  const people = seats.filter(({ kind, resigned }) => kind === "person" && !resigned);
  const sequel = seats.length > 2 && people.length > 1 ? ", and a bot will take the seat" : "";
  const text = spoken(state, `{${seat}} will give up this game${sequel}. It cannot be undone.`);
  if (await confirmed("Resign?", text, "Resign")) {
    await connection.request("resign", { seat }).catch(report);
  }
}

/**
 * @param {State} state
 * @param {TableMessage} table
 * @param {Connection} connection
 */
export function showTableTools(state, table, connection) {
  const takeBack = toolButton("Take back", () => connection.takeBack().catch(report), "undo");
  takeBack.disabled = !table.can.take_back;
  takeBack.dataset.question = `${table.position}`;
  const switchHelp = () => connection.request("set_help", { on: !table.help }).catch(report);
  refill(
    byId("menu-hints"),
    table.can.set_help && action(`Turn hints ${table.help ? "off" : "on"}`, switchHelp, "quiet"),
  );
  const items = [
    reviewLink(state, table, "Review this game", "quiet"),
    recordLink(table, "Save the record", "quiet"),
    table.can.resign && action("Resign", () => resign(state, connection), "quiet"),
  ];
  showToolbar(state, [takeBack], items);
  if (!state.scene.result) return;
  const again = () =>
    connection.rematch().then((id) => location.assign(rematchAddress(id)), report);
  refill(
    byId("result-buttons"),
    table.can.rematch && action("Play again", again, "primary"),
    reviewLink(state, table, "Review", ""),
    recordLink(table, "Save record", ""),
    h("a", { class: "button wide-only", href: address() }, "Home"),
  );
}

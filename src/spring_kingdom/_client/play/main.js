/** The table's page. */

import { Help } from "../help/help.js";
import { addPeople } from "../online/online.js";
import { toast } from "../ui/toast.js";
import { connection } from "./connection.js";
import { showGone, showNotice } from "./heading.js";
import { Screen } from "./screen.js";
import { announceSeats, showTableTools } from "./table-tools.js";

const screen = new Screen(connection);
const help = new Help(screen);

/** @type {Status | null} */
let status = null;
let lastError = "";
const notify = () => showNotice(connection.link, status);

connection.on("table", (table) => {
  screen.show(table);
  showTableTools(table);
  help.show(table);
  announceSeats(table);
  notify();
});
connection.on("status", (latest) => {
  status = latest;
  notify();
});
connection.on("error", ({ code, message }) => {
  lastError = message;
  if (code !== "bot-failed") toast(message, "problem"); // which has a notice that stays
});
connection.on("link", (link) => (link === "gone" ? showGone(lastError) : notify()));

addPeople();

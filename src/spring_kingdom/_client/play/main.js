/** The table's page. */

import { Help } from "../help/help.js";
import { addPeople } from "../online/online.js";
import { toast } from "../ui/toast.js";
import { levelsLoaded } from "./climbing.js";
import { connection, table } from "./connection.js";
import { showGone, showNotice } from "./heading.js";
import { Screen } from "./screen.js";
import { announceSeats, showTableTools } from "./table-tools.js";

const screen = new Screen(connection);
const help = new Help(screen);

/** @type {Status | null} */
let status = null;
let lastError = "";
const notify = () => showNotice(connection.link, status);

connection.on("table", () => {
  screen.show(table);
  showTableTools();
  help.show();
  announceSeats();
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
levelsLoaded.then(() => table?.outcome && showTableTools());

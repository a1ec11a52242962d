/** The table's page. */

import { Help } from "../help/help.js";
import { pagePath } from "../net/address.js";
import { api } from "../net/api.js";
import { addPeople } from "../online/online.js";
import { toast } from "../ui/toast.js";
import { showGone, showNotice } from "./heading.js";
import { Screen } from "./screen.js";
import { announceSeats, showTableTools } from "./table-tools.js";

const connection = api.connect(pagePath()[1]);
const screen = new Screen(connection);
const help = new Help(connection, screen);

/** @type {import("../net/protocol.js").Status | null} */
let status = null;
let lastError = "";
const notify = () => showNotice(screen.state, connection.link, status);

connection.on("table", (table) => {
  showTableTools(screen.show(table), table, connection);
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

addPeople(connection);

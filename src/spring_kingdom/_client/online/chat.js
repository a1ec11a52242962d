/** The table's chat, as a tab beside the log. */

import { connection, table } from "../play/connection.js";
import { addTab, openPanel } from "../play/panel.js";
import { action, glyph, nameTag } from "../play/widgets.js";
import { byId, h } from "../ui/dom.js";
import { nameField } from "../ui/fields.js";
import { recall, remember } from "../ui/memory.js";
import { report, toast } from "../ui/toast.js";
import { hasOthers, isSeated } from "./people.js";

/** @import { ChatLine } from "../net/protocol.js" */

const LONGEST_LINE = 500;
const LONGEST_TOAST = 120;

export function addChat() {
  const lines = h("div.chat-lines", { role: "log", "aria-label": "Chat", tabindex: 0 });
  const name = nameField("Name to chat as", recall("name"));
  const tab = addTab("Chat", h("div.chat.stack", lines, form(name)));
  const opener = action("Chat", () => openPanel("Chat"), "quiet small narrow-only", glyph("chat"));
  byId("slot-actions").append(opener);

  /** @type {number | null} the number of the latest line; null until the earlier ones have come */
  let latest = null;
  let unread = 0;
  /** @param {number} count */
  const setUnread = (count) => {
    unread = count;
    for (const element of [tab, opener]) element.dataset.unread = count ? `${count}` : "";
  };
  const isInSight = () => lines.offsetParent !== null;
  new ResizeObserver(() => {
    if (!isInSight()) return;
    setUnread(0);
    lines.scrollTop = lines.scrollHeight;
  }).observe(lines);

  connection.on("chat", (message) => {
    // After a reconnection the earlier lines come again.
    const fresh = message.lines.filter(({ number }) => number > (latest ?? -1));
    const last = fresh.at(-1);
    lines.append(...fresh.map(chatLine));
    if (last) lines.scrollTop = lines.scrollHeight;
    if (last && latest !== null && !isInSight()) {
      setUnread(unread + fresh.length);
      const said = `${last.name}: ${last.text}`;
      toast(said.length > LONGEST_TOAST ? `${said.slice(0, LONGEST_TOAST)}…` : said);
    }
    latest = last?.number ?? latest ?? -1;
  });
  connection.on("table", () => {
    name.hidden = isSeated(table);
    opener.hidden = !hasOthers(table);
  });
}

/** @param {HTMLInputElement} name */
function form(name) {
  const limits = { maxlength: LONGEST_LINE, autocomplete: "off", enterkeyhint: "send" };
  const field = h("input", { ...limits, "aria-label": "Message", placeholder: "Say something" });
  const draft = `chat.${connection.id}`;
  field.value = recall(draft);
  addEventListener("pagehide", () => {
    if (field.value !== recall(draft)) remember(draft, field.value);
  });

  async function onsubmit() {
    const text = field.value.trim();
    if (!text) return;
    field.value = "";
    if (!name.hidden) remember("name", name.value.trim());
    await connection.request("chat", { text, name: name.value }).catch((error) => {
      field.value = `${text} ${field.value}`.trim();
      report(error);
    });
  }

  return h("form", { onsubmit }, name, field, h("button.button", "Send"));
}

/** @param {ChatLine} line */
function chatLine({ seat, name, text, time }) {
  return h(
    "p",
    { title: new Date(1000 * time).toLocaleString() },
    nameTag(seat, name),
    !seat && h("span.muted", " (watching)"),
    " ",
    h("bdi", text),
  );
}

/** The panel that takes a thread of comments, for a report on the games that people shared in it. */

import { api } from "../net/api.js";
import { asRefusal } from "../net/refusal.js";
import { alertLine, button, fill, h } from "../ui/dom.js";
import { chooseFile } from "../ui/files.js";
import { recall, remember } from "../ui/memory.js";
import { oneAtATime } from "../ui/presses.js";
import { leave } from "./starting.js";

const DRAFT = "lab-thread";

export function threadForm() {
  const text = h("textarea", { rows: 4, spellcheck: "false" }, recall(DRAFT, "tab"));
  text.addEventListener("input", () => remember(DRAFT, text.value, "tab"));
  text.addEventListener("paste", keepAddresses);
  const problem = alertLine();

  const send = oneAtATime(async (/** @type {Blob} */ thread) => {
    fill(problem);
    await api.lab.reportOnThread(thread).then(
      ({ url }) => leave(url),
      (error) => fill(problem, asRefusal(error).message),
    );
  });
  return h(
    "section.card.thread.stack",
    { "aria-labelledby": "thread-title" },
    h("h2", { id: "thread-title" }, "Games that people shared"),
    h(
      "p.muted",
      "Players make a link with “Share this game”. Paste whole pages of comments or mail: the report has every linked game once, with its ratings and comments.",
    ),
    h("label.field", "Comments with links", text),
    problem,
    h(
      "div.tools.wrap",
      button("Report on these games", () => send(new Blob([text.value])), "primary"),
      button("Choose a file…", () => chooseFile(send)),
    ),
  );
}

/**
 * A forum may show only the start of a long link. What was copied has the whole as its address.
 * @param {ClipboardEvent} event
 */
function keepAddresses({ clipboardData, target }) {
  const plain = clipboardData?.getData("text/plain") ?? "";
  const marked = clipboardData?.getData("text/html") ?? "";
  const addresses = marked.match(/(?<=href=")[^"]*(?:#z=|%23z)[^"]*/gi) ?? [];
  const hidden = [...new Set(addresses)].filter((to) => !plain.includes(to));
  if (hidden.length === 0 || !(target instanceof HTMLTextAreaElement)) return;
  // After the browser's own paste.
  setTimeout(() => {
    target.value += `\n${hidden.join("\n")}\n`;
    target.dispatchEvent(new Event("input"));
  });
}

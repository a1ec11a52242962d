/** "Share this game": a link that holds the game and, if the player likes, what they thought of it. */

import { address } from "../net/address.js";
import { api } from "../net/api.js";
import { asRefusal } from "../net/refusal.js";
import { site } from "../net/site.js";
import { buttonRow, closeButton, openDialog } from "../ui/dialog.js";
import { alertLine, button, fill, h } from "../ui/dom.js";
import { linkBox } from "../ui/fields.js";
import { report } from "../ui/toast.js";
import { AnswerFields } from "./answers.js";

/** @import { Feedback, GameLink } from "../net/protocol.js" */

const STEAM_COMMENT = 1000; // characters

/** @param {import("./answers.js").Rated} table */
export async function shareTable(table) {
  if (!table.seats.some(({ yours }) => yours)) return shareAsItIs(api.links.ofTable(table.id, []));
  const sent = await api.feedback(table.id).catch(report);
  const body = sent && open();
  if (!body) return;
  const fields = new AnswerFields(table, sent.answers);
  const problem = alertLine();

  // With the game, so that a saved file has them. On a server that would show them to the host.
  async function keep() {
    for (const answer of site ? fields.changed : []) {
      await api.sendFeedback(table.id, answer);
      fields.noteSent(answer);
    }
  }
  /** @param {Feedback[]} answers */
  const make = (answers) =>
    keep()
      .then(() => api.links.ofTable(table.id, answers))
      .then(
        (link) => show(body, link, "your answers", button("Back", ask)),
        (error) => fill(problem, asRefusal(error).message),
      );
  const form = h(
    "form.feedback",
    { onsubmit: () => make(fields.given) },
    h("p.help", "Get a link that replays this game. If you like, add what you thought of it."),
    ...fields.elements,
    problem,
    buttonRow(
      closeButton("Cancel", "quiet"),
      button("Only the game", () => make([])),
      h("button.button.primary", "Make the link"),
    ),
  );
  const ask = () => {
    fill(problem);
    fill(body, form);
    form.querySelector("input")?.focus();
  };
  ask();
}

/** @param {string} record */
export const shareRecord = (record) => shareAsItIs(api.links.ofRecord(record));

/** @param {Promise<GameLink>} request */
async function shareAsItIs(request) {
  const link = await request.catch(report);
  const body = link && open();
  if (body) show(body, link, "the answers that it came with");
}

/** The dialog's body; null if a second press has come while the first was on its way. */
function open() {
  if (document.querySelector(".share-game")) return null;
  const body = h("div.share-game");
  openDialog("Share this game", body);
  return body;
}

/**
 * @param {HTMLElement} body
 * @param {GameLink} link
 * @param {string} answers what to call any that it has
 * @param {Child} [back]
 */
function show(body, { path, made_up_cards, has_answers }, answers, back) {
  const url = location.origin + address(path);
  const holds = has_answers ? `the rules, the moves and ${answers}` : "the rules and the moves";
  const box = linkBox("Link to this game", url);
  fill(
    body,
    h("p", `The link itself holds ${holds}, but no names. Nothing is sent until you send it.`),
    box,
    ...sizeOf(url, has_answers && Boolean(back)),
    made_up_cards &&
      h("p.help", "The game is not over, so the link has made-up cards in place of hidden ones."),
    !site &&
      h(
        "p.help",
        "The address is this server’s. The part from # on is enough to open the game in any other copy.",
      ),
    site?.feedbackUrl && whereToSend(site.feedbackUrl, url),
    buttonRow(back, closeButton("Done")),
  );
  box.querySelector("button")?.focus();
}

/**
 * @param {string} url
 * @param {boolean} hasAnswers
 */
function sizeOf({ length }, hasAnswers) {
  const size = `${length.toLocaleString("en")} characters`;
  if (length <= STEAM_COMMENT) return [h("p.help", `${size}: it fits in a comment on Steam.`)];
  const advice = hasAnswers
    ? "Shorten your comment, or send it another way"
    : "Send it another way";
  return [h("p.alert", `${size}: too long for a comment on Steam. ${advice}.`)];
}

/**
 * @param {string} place a page, or a `mailto:`
 * @param {string} url
 */
function whereToSend(place, url) {
  const { protocol, host, pathname, search } = new URL(place);
  const isMail = protocol === "mailto:";
  const letter = `mailto:${pathname}${search ? `${search}&` : "?"}body=${encodeURIComponent(url)}`;
  const target = isMail ? { href: letter } : { href: place, target: "_blank", rel: "noreferrer" };
  return h(
    "p.where-to-send",
    "The designer would like to see it. ",
    isMail ? "Send the link to " : "Copy the link, and post it at ",
    h("a", target, isMail ? pathname : host),
    ".",
  );
}

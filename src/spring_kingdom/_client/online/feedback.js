/** Rating a game, for the host to pass on to the designer. Each seat has one answer. */

import { api } from "../net/api.js";
import { table } from "../play/connection.js";
import { buttonRow, closeButton, openDialog } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { choices } from "../ui/fields.js";
import { recall, remember } from "../ui/memory.js";
import { report, toast } from "../ui/toast.js";

/** @import { Feedback } from "../net/protocol.js" */

const LONGEST_COMMENT = 5000;
const SCALE = ["1", "2", "3", "4", "5"].map((value) => ({ value, label: value }));
const QUESTIONS = /** @type {const} */ ([
  { name: "fun", question: "How much fun was it?", ends: ["None", "Great fun"] },
  { name: "clarity", question: "How clear were the rules?", ends: ["Baffling", "Clear"] },
  {
    name: "length",
    question: "How was the length?",
    ends: ["Too short", "Just right", "Too long"],
  },
]);
const BLANK = { fun: null, clarity: null, length: null, comment: "" };

/**
 * What has been entered and not yet sent, by its key in the browser's storage, which may be off.
 * @type {Map<string, Partial<Feedback>>}
 */
const drafts = new Map();

/** @param {string} key */
const draftOf = (key) => drafts.get(key) ?? JSON.parse(recall(key) || "{}");

/**
 * @param {string} key
 * @param {Partial<Feedback> | null} changes null once they are sent
 */
function redraft(key, changes) {
  drafts.set(key, changes ? { ...draftOf(key), ...changes } : {});
  remember(key, changes ? JSON.stringify(drafts.get(key)) : "");
}

export async function openFeedback() {
  const sent = await api.feedback(table.id).catch(report);
  if (!sent || document.querySelector("form.feedback")) return;

  const own = table.seats.filter(({ yours }) => yours);
  /** @param {number} seat */
  const keyOf = (seat) => `feedback.${table.id}.${seat}`;
  /** @param {number} seat */
  const sentBy = (seat) => sent.answers.find((answer) => answer.seat === seat);
  /** @param {number} seat */
  const answerOf = (seat) => ({ ...BLANK, ...sentBy(seat), ...draftOf(keyOf(seat)), seat });
  /** @param {number} seat */
  const isDrafted = (seat) => Object.keys(draftOf(keyOf(seat))).length > 0;

  const fields = h("div.answer");
  /** @param {number} seat */
  const show = (seat) =>
    fill(fields, ...questions(answerOf(seat), (changes) => redraft(keyOf(seat), changes)));
  const first = (own.find(({ seat }) => isDrafted(seat) || !sentBy(seat)) ?? own[0]).seat;
  show(first);
  const people = own.map(({ seat, name }) => ({ value: `${seat}`, label: name }));
  const who = choices("Who is answering?", people, `${first}`, (seat) => show(Number(seat)));

  async function onsubmit() {
    const changed = own.map(({ seat }) => seat).filter(isDrafted);
    try {
      for (const seat of changed) {
        const answer = answerOf(seat);
        await api.sendFeedback(table.id, answer);
        sent?.answers.unshift(answer);
        redraft(keyOf(seat), null);
      }
    } catch (error) {
      return report(error);
    }
    dialog.close();
    if (changed.length > 0) toast("Thank you. Your feedback is saved with this game.");
  }

  const form = h(
    "form.feedback",
    { onsubmit },
    h(
      "p.help",
      "The game is still being tuned. Your answers stay with the host, who can pass them to the designer.",
    ),
    own.length > 1 && who,
    fields,
    buttonRow(closeButton("Not now"), h("button.button.primary", "Send")),
  );
  const dialog = openDialog(table.outcome ? "How was that game?" : "How is this game?", form);
}

/**
 * @param {Feedback} answer
 * @param {(changes: Partial<Feedback>) => void} onChange
 */
function questions(answer, onChange) {
  const ratings = QUESTIONS.map(({ name, question, ends }) => {
    const field = choices(question, SCALE, `${answer[name]}`, (value) =>
      onChange({ [name]: Number(value) }),
    );
    field.append(h("p.help.scale-ends", ...ends.map((end) => h("span", end))));
    return field;
  });
  const comment = h("textarea", { rows: 3, maxlength: LONGEST_COMMENT }, answer.comment);
  comment.addEventListener("input", () => onChange({ comment: comment.value }));
  return [...ratings, h("label.field", "Anything else?", comment)];
}

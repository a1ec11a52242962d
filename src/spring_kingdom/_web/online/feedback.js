/** Rating a finished game, for the host to pass on to the designer. */

import { api } from "../net/http.js";
import { closeButton, openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { choices } from "../ui/fields.js";
import { report, toast } from "../ui/toast.js";

const LONGEST_COMMENT = 5000;
const SCALE = ["1", "2", "3", "4", "5"].map((value) => ({ value, label: value }));
const QUESTIONS = [
  { name: "fun", question: "How much fun was it?", ends: ["None", "Great fun"] },
  { name: "clarity", question: "How clear were the rules?", ends: ["Baffling", "Clear"] },
  {
    name: "length",
    question: "How was the length?",
    ends: ["Too short", "Just right", "Too long"],
  },
];

/**
 * Kept while the page is open, so that closing the dialog loses nothing.
 * @type {{ comment: string, [rating: string]: number | string }}
 */
const answers = { comment: "" };

/** @param {string} table its id */
export function openFeedback(table) {
  const ratings = QUESTIONS.map(({ name, question, ends }) => {
    const field = choices(question, SCALE, `${answers[name]}`, (value) => {
      answers[name] = Number(value);
    });
    field.append(h("p", { class: "help scale-ends" }, ...ends.map((end) => h("span", {}, end))));
    return field;
  });
  const comment = h("textarea", { rows: 3, maxlength: LONGEST_COMMENT }, answers.comment);
  comment.addEventListener("input", () => {
    answers.comment = comment.value;
  });

  /** @param {SubmitEvent} event */
  function onsubmit(event) {
    event.preventDefault();
    api("PUT", `/api/tables/${table}/feedback`, answers).then(() => {
      dialog.close();
      toast("Thank you. Your feedback is saved with this game.");
    }, report);
  }

  const send = h("button", { class: "button primary" }, "Send");
  const form = h(
    "form",
    { class: "feedback", onsubmit },
    h(
      "p",
      { class: "help" },
      "The game is still being tuned. Your answers stay with the host, who can pass them to the designer.",
    ),
    ...ratings,
    h("label", {}, "Anything else?", comment),
    h("div", { class: "actions" }, closeButton("Not now"), send),
  );
  const dialog = openDialog("How was that game?", form);
}

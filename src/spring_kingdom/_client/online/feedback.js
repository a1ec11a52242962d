/** Rating a game, for the host to pass on to the designer. Each seat has one answer. */

import { api } from "../net/api.js";
import { table } from "../play/connection.js";
import { buttonRow, closeButton, openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { report, toast } from "../ui/toast.js";
import { AnswerFields } from "./answers.js";

export async function openFeedback() {
  const sent = await api.feedback(table.id).catch(report);
  if (!sent || document.querySelector("form.feedback")) return;
  const fields = new AnswerFields(table, sent.answers);

  async function onsubmit() {
    const { changed } = fields;
    try {
      for (const answer of changed) {
        await api.sendFeedback(table.id, answer);
        fields.noteSent(answer);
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
    ...fields.elements,
    buttonRow(closeButton("Not now"), h("button.button.primary", "Send")),
  );
  const dialog = openDialog(table.outcome ? "How was that game?" : "How is this game?", form);
}

/** Help at a table: a hint when asked for, and a warning when an opponent can win next turn. */

import { api } from "../net/api.js";
import { asRefusal } from "../net/refusal.js";
import { connection, table } from "../play/connection.js";
import { action, glyph, written } from "../play/widgets.js";
import { byId, fill, h } from "../ui/dom.js";
import { report } from "../ui/toast.js";
import { Overlay } from "./overlay.js";

/** @import { Screen } from "../play/screen.js" */
/** @import { Danger } from "./advice.js" */

export class Help {
  #screen;
  #overlay = new Overlay();
  #warning = h("p.danger-line", { role: "status" });
  #card = h("div.hint", { role: "status" });
  #button = action("Hint", () => this.#toggle(), "hint-button", glyph("bulb"), h("span", "Hint"));
  /** @type {number | null} the position that may be helped with */
  #position = null;
  /** @type {Advice | null} */
  #hint = null;
  /** @type {Danger[]} */
  #dangers = [];
  #playing = false;
  /** Whether the request for warnings failed. It is made again when the table is next heard of. */
  #unwarned = false;

  /** @param {Screen} screen */
  constructor(screen) {
    this.#screen = screen;
    byId("notice").after(this.#warning, this.#card);
    byId("zoom").append(this.#button);
    screen.onCurtain = () => this.show();
  }

  show() {
    const { help, can, position, status, seats, history } = table;
    this.#button.hidden = !help || status !== "playing" || !seats.some(({ yours }) => yours);
    const mayAsk = can.play && !this.#screen.faceDown;
    this.#button.ariaDisabled = `${!mayAsk}`;
    const now = help && mayAsk ? position : null;
    if (now !== null && now === this.#position && this.#unwarned) this.#warn();
    if (now === this.#position) return;
    const [first, next] = this.#hint?.moves ?? [];
    const followed = next && history.moves[0] === first && !this.#playing;
    this.#position = now;
    this.#hint = null;
    // A warning mostly holds from one move of a turn to the next, and must not blink.
    if (now === null) this.#dangers = [];
    this.#draw();
    if (now === null) return;
    this.#warn();
    if (followed) this.#toggle();
  }

  /**
   * Resolves to null if the game has moved on meanwhile.
   * @template Answer
   * @param {(table: string, position: number) => Promise<Answer>} request
   * @param {(refusal: unknown) => void} [refused]
   */
  async #ask(request, refused) {
    const position = this.#position;
    if (position === null) return null;
    const answer = await request(connection.id, position).catch((error) => {
      if (asRefusal(error).code !== "stale") refused?.(error);
    });
    return (position === this.#position && answer) || null;
  }

  async #warn() {
    const position = this.#position;
    this.#unwarned = false;
    const answer = await this.#ask(api.warnings);
    if (position !== this.#position) return;
    this.#unwarned = !answer;
    this.#dangers = answer?.warnings ?? [];
    this.#draw();
  }

  async #toggle() {
    if (this.#position === null || this.#button.ariaBusy === "true") return;
    this.#button.ariaBusy = "true";
    this.#hint = this.#hint ? null : await this.#ask(api.hint, report);
    this.#button.ariaBusy = "false";
    this.#draw();
  }

  /** @param {string[]} moves */
  async #play(moves) {
    if (this.#playing) return;
    this.#playing = true;
    this.#button.focus();
    try {
      for (const move of moves) await connection.play(move);
    } catch (error) {
      report(error);
    } finally {
      this.#playing = false;
    }
  }

  #draw() {
    const hint = this.#hint;
    const warning = h("span", ...written(this.#dangers.map(({ text }) => text).join(" ")));
    if (warning.textContent !== this.#warning.textContent) {
      fill(this.#warning, this.#dangers.length > 0 && warning);
    }
    this.#button.ariaPressed = `${hint !== null}`;
    this.#card.dataset.question = `${this.#position}`;
    fill(
      this.#card,
      hint && h("p", h("strong", ...written(hint.text)), " ", ...written(hint.reason)),
      hint && action("Play it", () => this.#play(hint.moves), "small"),
    );
    const dangerous = this.#dangers.flatMap(({ spaces }) => spaces);
    this.#overlay.draw({ advised: hint?.marks, noted: hint?.spaces, dangerous });
  }
}

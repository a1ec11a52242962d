/** The three ratings and the comment of each of one's seats. What is typed outlives a reload. */

import { fill, h } from "../ui/dom.js";
import { choices } from "../ui/fields.js";
import { recall, remember } from "../ui/memory.js";

/** @import { Feedback } from "../net/protocol.js" */
/** @typedef {{ id: string, seats: { seat: number, name: string, yours: boolean }[] }} Rated */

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
 * What has been entered and not sent to the host, by its key in the browser's storage, which may
 * be off.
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

export class AnswerFields {
  #id;
  #sent;
  #seats;
  #fields = h("div.answer");

  /**
   * @param {Rated} table at which one has a seat
   * @param {Feedback[]} sent what the host has
   */
  constructor({ id, seats }, sent) {
    const own = seats.filter(({ yours }) => yours);
    this.#id = id;
    this.#sent = sent;
    this.#seats = own.map(({ seat }) => seat);
    const first =
      this.#seats.find((seat) => this.#isDrafted(seat) || !this.#sentBy(seat)) ?? own[0].seat;
    this.#show(first);
    const people = own.map(({ seat, name }) => ({ value: `${seat}`, label: name }));
    const who = choices("Who is answering?", people, `${first}`, (seat) => this.#show(+seat));
    this.elements = [own.length > 1 && who, this.#fields];
  }

  /** The answers that say something. */
  get given() {
    return this.#seats
      .map((seat) => this.#answerOf(seat))
      .filter(({ fun, clarity, length, comment }) => fun || clarity || length || comment?.trim());
  }

  /** Those that differ from the host's. */
  get changed() {
    return this.#seats.filter((seat) => this.#isDrafted(seat)).map((seat) => this.#answerOf(seat));
  }

  /** @param {Feedback & { seat: number }} answer */
  noteSent(answer) {
    this.#sent.unshift(answer);
    redraft(this.#keyOf(answer.seat), null);
  }

  /** @param {number} seat */
  #keyOf = (seat) => `feedback.${this.#id}.${seat}`;
  /** @param {number} seat */
  #sentBy = (seat) => this.#sent.find((answer) => answer.seat === seat);
  /** @param {number} seat */
  #isDrafted = (seat) => Object.keys(draftOf(this.#keyOf(seat))).length > 0;
  /** @type {(seat: number) => Feedback & { seat: number }} */
  #answerOf = (seat) => ({ ...BLANK, ...this.#sentBy(seat), ...draftOf(this.#keyOf(seat)), seat });

  /** @param {number} seat */
  #show(seat) {
    const onChange = (/** @type {Partial<Feedback>} */ changes) =>
      redraft(this.#keyOf(seat), changes);
    fill(this.#fields, ...questions(this.#answerOf(seat), onChange));
  }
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

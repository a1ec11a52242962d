/**
 * No press lands on a control that has just appeared.
 *
 * When something else comes under the pointer, or under the last tap, a small clear cover lies on
 * that spot for a moment. When something else takes the focus after Enter or Space, that key waits
 * likewise. A press anywhere else, or again on the same control, is never held up.
 *
 * Three attributes help to tell what is new:
 * - a control that is redrawn with the same `data-key` and words is still the same control;
 * - whatever is inside `data-question` is new when that value changes;
 * - controls inside `data-sudden` come unasked, so they are covered wherever the finger is.
 */

import { recall, remember } from "./memory.js";

const DOUBLE_CLICK_MS = 500;
// Nobody sees a thing and presses it on purpose sooner than this.
const REACTION_MS = 300;
// Someone who has had no answer may press again for this long.
const IMPATIENCE_MS = 3000;
// How far the second press of a pair strays, in pixels.
const STRAY = { mouse: 8, finger: 20 };
const CONTROLS = "a[href], button, input, select, textarea, summary, label, [role=button]";
const LAST_PRESS = "press";

/** @typedef {{ x: number, y: number, stray: number }} Spot */
/** @typedef {ReturnType<typeof identify>} Target */

/**
 * Where the next press is likely to fall, and what was last seen there.
 * @type {{ at: Spot | string, target: Target, pressed: number, changed: number } | null}
 */
let next = null;
/** @type {HTMLElement | null} */
let nextCover = null;
/** @type {string[]} */
let suddenWords = [];

/** @param {Element | null} control */
const wordsOf = (control) => control?.getAttribute("aria-label") ?? control?.textContent ?? "";

/** @param {EventTarget | null | undefined} hit */
function identify(hit) {
  const element = hit instanceof Element ? hit : null;
  const control = element?.closest(CONTROLS) ?? null;
  const question = element?.closest("[data-question]")?.getAttribute("data-question");
  return { control, words: wordsOf(control), key: control?.getAttribute("data-key"), question };
}

/**
 * @param {Target} before
 * @param {Target} now
 * @param {boolean} pressed whether another press could be a repeat of the last
 */
function isSame(before, now, pressed) {
  const [kept, alike] = [before.control === now.control, before.words === now.words];
  if (!pressed) return kept || alike;
  const redrawn = now.key && now.key === before.key;
  return alike && (kept || redrawn) && before.question === now.question;
}

/**
 * Take the presses that fall in a box, until they have stopped.
 * @param {DOMRect} box
 * @param {number} ms
 */
function cover({ x, y, width, height }, ms) {
  const made = document.createElement("div");
  made.className = "press-cover";
  made.style.cssText = `left: ${x}px; top: ${y}px; width: ${width}px; height: ${height}px`;
  let until = Date.now() + ms;
  const lift = () => (Date.now() < until ? setTimeout(lift, until - Date.now()) : made.remove());
  made.onpointerdown = () => {
    until = Math.max(until, Date.now() + REACTION_MS);
  };
  made.onmousedown = (event) => event.preventDefault(); // the focus stays where it is
  made.onclick = (event) => event.stopPropagation();
  // Nothing else can lie over a dialog or a menu.
  const top = [...document.querySelectorAll("dialog[open], :popover-open")].at(-1);
  (top ?? document.documentElement).append(made);
  lift();
  return made;
}

/** @param {EventTarget | null} target */
const isCover = (target) => target instanceof Element && target.matches(".press-cover");

/** How much longer the next press must wait. */
const wait = () =>
  next?.changed
    ? Math.max(next.changed + REACTION_MS, next.pressed + DOUBLE_CLICK_MS) - Date.now()
    : 0;

function watchNext() {
  if (!next) return;
  const { at, target, pressed } = next;
  const isKey = typeof at === "string";
  const hits = isKey ? [document.activeElement] : document.elementsFromPoint(at.x, at.y);
  next.target = identify(hits.find((hit) => !isCover(hit)));
  if (isSame(target, next.target, isKey || Date.now() < pressed + IMPATIENCE_MS)) return;
  next.changed = Date.now();
  if (isKey) return;
  const { x, y, stray } = at;
  nextCover?.remove();
  nextCover = cover(new DOMRect(x - stray, y - stray, 2 * stray, 2 * stray), wait());
}

function watchSudden() {
  const shown = [...document.querySelectorAll(`[data-sudden] :is(${CONTROLS})`)].filter(
    (control) => !control.closest("[hidden]"),
  );
  const fresh = shown.filter((control) => !suddenWords.includes(wordsOf(control)));
  suddenWords = shown.map(wordsOf);
  if (document.querySelector("dialog[open], :popover-open")) return;
  for (const control of fresh) cover(control.getBoundingClientRect(), REACTION_MS);
}

/**
 * @param {Spot | string} at a place, or a key
 * @param {EventTarget | null} hit
 * @param {number} pressed when
 */
function expectAt(at, hit, pressed) {
  next = { at, target: identify(hit), pressed, changed: 0 };
}

function forget() {
  next = null;
}

/**
 * @template {keyof WindowEventMap} Type
 * @param {Type} type
 * @param {(event: WindowEventMap[Type]) => void} listener runs before the page's own
 */
const on = (type, listener) => addEventListener(type, listener, { capture: true });

let stray = STRAY.mouse;
on("pointerdown", ({ target, pointerType }) => {
  stray = pointerType === "mouse" ? STRAY.mouse : STRAY.finger;
  if (!isCover(target)) forget();
});
on("click", ({ target, detail, clientX: x, clientY: y }) => {
  // A label passes its click on to its field. Keys and scripts click with no count.
  if (!next && detail > 0 && !isCover(target)) {
    expectAt({ x, y, stray }, document.elementFromPoint(x, y), Date.now());
  }
});
on("pointermove", ({ target, pointerType, buttons, clientX: x, clientY: y }) => {
  if (pointerType !== "mouse" || buttons || isCover(target)) return;
  const at = next?.at;
  if (typeof at === "object" && Math.hypot(at.x - x, at.y - y) <= at.stray) return;
  if (typeof at === "string" && Date.now() < (next?.pressed ?? 0) + IMPATIENCE_MS) return;
  nextCover?.remove();
  expectAt({ x, y, stray: STRAY.mouse }, target, 0);
});
on("keydown", (event) => {
  const { key, repeat, target } = event;
  if (key !== "Enter" && key !== " ") return forget();
  const again = next?.at === key ? next : null;
  const isTyping = target instanceof Element && target.matches("input, textarea") && key === " ";
  const isHeldOver = repeat && identify(target).control && (!again || again.changed);
  if (!isTyping && (isHeldOver || (again && wait() > 0))) {
    event.preventDefault();
    event.stopImmediatePropagation();
    if (again) again.changed = Date.now();
  } else {
    expectAt(key, target, Date.now());
  }
});
addEventListener("wheel", forget, { passive: true });
on("focusin", watchNext);
on("toggle", watchNext);
new MutationObserver(() => {
  watchNext();
  watchSudden();
}).observe(document.body, { subtree: true, childList: true, attributes: true });

// The first half of a double click may lead to another page.
function resume() {
  const [at, pressed] = JSON.parse(recall(LAST_PRESS, "tab") || "[]");
  remember(LAST_PRESS, "", "tab");
  if (!at || Date.now() > pressed + DOUBLE_CLICK_MS) return;
  expectAt(at, null, pressed);
  watchNext();
}
on("pagehide", () => next && remember(LAST_PRESS, JSON.stringify([next.at, next.pressed]), "tab"));
on("pageshow", ({ persisted }) => persisted && resume());
resume();

/**
 * A handler that ignores presses for as long as the promise that it last returned is pending.
 * @template {unknown[]} Given
 * @param {(...given: Given) => unknown} handler
 */
export function oneAtATime(handler) {
  let busy = false;
  return async (/** @type {Given} */ ...given) => {
    if (busy) return;
    busy = true;
    try {
      await handler(...given);
    } finally {
      busy = false;
    }
  };
}

/**
 * Keeps a keyboard's place. When the focused control is redrawn, hidden or disabled, the focus goes
 * to its successor, or else back along the way that it came.
 */

/** @typedef {HTMLElement | SVGElement} Control */

const CONTROLS = "a[href], button, input, select, textarea, summary, [tabindex]";
const REMEMBERED = 40;

/** @type {{ control: Control, name: string, home: Element | null }[]} latest first */
let trail = [];
let pointing = false;

/** Whether the last thing touched was a key, rather than a mouse or the screen. */
export const byKeyboard = () => !pointing;

/** @param {Control} control */
const nameOf = (control) =>
  `${control.tagName} ${control.dataset.key ?? control.getAttribute("aria-label") ?? control.textContent}`;

/** @param {Control} control */
const isUsable = (control) => control.getClientRects().length > 0 && !control.matches(":disabled");

/**
 * @param {ParentNode | null} parent
 * @returns {Control[]}
 */
const controlsIn = (parent) =>
  /** @type {Control[]} */ ([...(parent?.querySelectorAll(CONTROLS) ?? [])]);

/** @param {Control} control */
function takesFocus(control) {
  if (isUsable(control)) control.focus();
  return document.activeElement === control && isUsable(control);
}

function recover() {
  if (pointing || trail.length === 0 || isUsable(trail[0].control)) return;
  if (![document.body, trail[0].control].includes(/** @type {Control} */ (document.activeElement)))
    return;
  for (const { control, name, home } of trail) {
    const successors = controlsIn(home).filter((each) => nameOf(each) === name);
    if ([control, ...successors].some(takesFocus)) return;
  }
  controlsIn(document)
    .filter((control) => control.tabIndex >= 0)
    .some(takesFocus);
}

document.addEventListener("focusin", ({ target }) => {
  const control = /** @type {Control} */ (target);
  const home = control.parentElement?.closest("[id], dialog") ?? null;
  const earlier = trail.filter((each) => each.control !== control).slice(0, REMEMBERED);
  trail = [{ control, name: nameOf(control), home }, ...earlier];
});
for (const type of ["keydown", "pointerdown"]) {
  const note = () => {
    pointing = type === "pointerdown";
  };
  document.addEventListener(type, note, { capture: true });
}
document.addEventListener("toggle", recover, { capture: true });
new MutationObserver(recover).observe(document.body, {
  subtree: true,
  childList: true,
  attributeFilter: ["hidden", "disabled", "open", "class"],
});

/**
 * Small things that this browser keeps. What its storage will not take lasts as long as the tab, in
 * the window's name, and the window is sent the event "unstored".
 */

/** @typedef {"browser" | "tab"} Keeper */

const OURS = "spring-kingdom.";

/** @param {Keeper} keeper */
const storage = (keeper) => (keeper === "tab" ? sessionStorage : localStorage);

/** @returns {Record<string, string>} */
function unstored() {
  return window.name.startsWith(OURS) ? JSON.parse(window.name.slice(OURS.length)) : {};
}

export const hasUnstored = () => Object.values(unstored()).some(Boolean);

/**
 * @param {string} key
 * @param {Keeper} [keeper]
 */
export function recall(key, keeper = "browser") {
  try {
    return unstored()[key] ?? storage(keeper).getItem(OURS + key) ?? "";
  } catch {
    return "";
  }
}

/**
 * @param {string} key
 * @param {string} value none forgets it
 * @param {Keeper} [keeper]
 */
export function remember(key, value, keeper = "browser") {
  const { [key]: before, ...others } = unstored();
  try {
    if (value) storage(keeper).setItem(OURS + key, value);
    else storage(keeper).removeItem(OURS + key);
    if (before !== undefined) window.name = OURS + JSON.stringify(others);
  } catch {
    window.name = OURS + JSON.stringify({ ...others, [key]: value });
    dispatchEvent(new Event("unstored"));
  }
}

/**
 * The browser's keys that begin so.
 * @param {string} prefix
 */
export function keysFrom(prefix) {
  const keys = Object.keys(unstored());
  try {
    const ours = Object.keys(localStorage).filter((key) => key.startsWith(OURS));
    keys.push(...ours.map((key) => key.slice(OURS.length)));
  } catch {
    // It is blocked.
  }
  return [...new Set(keys)].filter((key) => key.startsWith(prefix));
}

/** @param {() => void} onChange called when another page may have remembered something */
export function whenChanged(onChange) {
  addEventListener("storage", onChange);
  addEventListener("pageshow", ({ persisted }) => persisted && onChange());
}

/**
 * What a form held when it was left, so that neither Escape nor a reload loses it.
 * @template Held
 */
export class Draft {
  /** @param {string} key */
  constructor(key) {
    this.key = key;
  }

  /** @returns {Held | null} */
  read() {
    return JSON.parse(recall(`draft.${this.key}`) || "null");
  }

  /** @param {Held | null} held */
  keep(held) {
    remember(`draft.${this.key}`, JSON.stringify(held));
  }
}

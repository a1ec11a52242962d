/** Small things that this browser keeps. Where storage is off, they are just forgotten. */

/** @typedef {"browser" | "tab"} Keeper */

/** @param {Keeper} keeper */
const storage = (keeper) => (keeper === "tab" ? sessionStorage : localStorage);

/**
 * @param {string} key
 * @param {Keeper} [keeper]
 */
export function recall(key, keeper = "browser") {
  try {
    return storage(keeper).getItem(`spring-kingdom.${key}`) ?? "";
  } catch {
    return "";
  }
}

/**
 * @param {string} key
 * @param {string} value
 * @param {Keeper} [keeper]
 */
export function remember(key, value, keeper = "browser") {
  try {
    storage(keeper).setItem(`spring-kingdom.${key}`, value);
  } catch {
    // Nothing depends on it.
  }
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

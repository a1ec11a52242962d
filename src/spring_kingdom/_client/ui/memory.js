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

/** Small preferences that this browser keeps. Where storage is off, they are just forgotten. */

/** @param {string} key */
export function recall(key) {
  try {
    return localStorage.getItem(`spring-kingdom.${key}`) ?? "";
  } catch {
    return "";
  }
}

/**
 * @param {string} key
 * @param {string} value
 */
export function remember(key, value) {
  try {
    localStorage.setItem(`spring-kingdom.${key}`, value);
  } catch {
    // Nothing depends on it.
  }
}

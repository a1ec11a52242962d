/** The puzzle of the day. It changes at midnight UTC, so everyone has the same at any moment. */

const DAY_MS = 86_400_000;

/**
 * Ids are hashes, so their order is a shuffle, and no puzzle comes again until all have come.
 * @param {Chapter[]} chapters
 */
export function dailyPuzzle(chapters, now = Date.now()) {
  const ids = chapters.flatMap(({ exercises }) => exercises.map(({ id }) => id)).sort();
  return ids[Math.floor(now / DAY_MS) % ids.length];
}

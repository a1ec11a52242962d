/** Small stand-ins for what the server sends. */

const SQUARE = [
  [-50, -50],
  [50, -50],
  [50, 50],
  [-50, 50],
];

/** An island of square spaces, named like a spreadsheet's cells from A1 at the top left. */
export function island(columns, rows) {
  const spaces = {};
  for (let x = 0; x < columns; x++) {
    for (let y = 0; y < rows; y++) spaces[`${"ABCDEFGH"[x]}${y + 1}`] = [100 * x, 100 * y];
  }
  return { spaces, row: [0, 100], corners: SQUARE };
}

/** Three seats, of which those given are played at this screen. */
export const seats = (...own) =>
  ["Red", "Blue", "Gold"].map((name, index) => ({
    seat: index + 1,
    name,
    kind: "person",
    yours: own.includes(index + 1),
  }));

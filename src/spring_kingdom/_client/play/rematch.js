/** A rematch moves everyone to another colour, and an unnamed player goes by theirs: say so. */

import { address } from "../net/address.js";
import { toast } from "../ui/toast.js";

/** @import { Table } from "../net/protocol.js" */

const MARK = "#rematch";
const PLACES = ["first", "second", "third", "fourth"];

/** @param {string} id the new table's */
export const rematchAddress = (id) => address(`table/${id}${MARK}`);

/**
 * Once, on coming from the game before.
 * @param {Table} table
 */
export function announceSeats({ seats }) {
  if (location.hash !== MARK) return;
  history.replaceState(null, "", location.pathname);
  const own = seats.filter(({ yours }) => yours);
  const order =
    own.length === 1
      ? `You go ${PLACES[seats.indexOf(own[0])]}, as ${own[0].name}.`
      : `Whoever went second now goes first, as ${seats[0].name}.`;
  toast(`Everyone has changed seat and colour. ${order}`);
}

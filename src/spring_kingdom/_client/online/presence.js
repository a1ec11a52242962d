/** Who is connected, how many are watching, and how long the mover has left. */

import { connection } from "../play/connection.js";
import { seatBadges } from "../play/seats.js";
import { announce } from "../ui/announce.js";
import { byId, fill, h, icon } from "../ui/dom.js";
import { toast } from "../ui/toast.js";
import { isSeated, whereabouts } from "./people.js";

const SIGN_OF_LIFE_MS = 20000;
const TICK_MS = 250;
const HURRY_S = 10;

const corner = h("div.corner");
byId("slot-banner").append(corner);

/** Tell the server now and then that somebody is at this screen, and at once if it thinks not. */
function reportPresence() {
  let last = 0;
  connection.on("table", ({ seats }) => {
    if (seats.some(({ yours, away }) => yours && away)) last = -Infinity;
  });
  const tell = () => {
    if (performance.now() - last < SIGN_OF_LIFE_MS || connection.link !== "open") return;
    last = performance.now();
    connection.request("here").catch(() => {}); // a lost link is shown elsewhere
  };
  for (const type of ["pointerdown", "pointermove", "keydown"]) addEventListener(type, tell, true);
}

export function showPresence() {
  reportPresence();
  const audience = h("p");
  corner.append(audience);
  connection.on("table", (table) => {
    audience.hidden = table.spectators === 0 || table.status === "waiting";
    fill(audience, isSeated(table) ? `${table.spectators} watching` : "You are watching");
    for (const seat of table.seats) {
      const slot = seatBadges(seat.seat);
      slot.querySelector(".presence")?.remove();
      if (seat.kind !== "person" || seat.resigned || (seat.yours && !seat.level)) continue;
      const label = whereabouts(seat);
      const state = seat.level ? "bot" : seat.away ? "away" : "here";
      const attributes = { class: `presence row fine ${state}`, role: "img", "aria-label": label };
      slot.prepend(h("span", { ...attributes, title: label }, h("span", state)));
    }
  });
}

/** The turn timer, counting down. The server keeps the real clock. */
export function showTimer() {
  const digits = h("span");
  const clock = h("p.clock.row", { role: "timer", "aria-label": "Time left" });
  let ticking = 0;
  let wasExpired = false;

  const stop = () => {
    clearInterval(ticking);
    clock.remove();
  };
  connection.on("link", stop);
  connection.on("table", ({ timer, to_move, seats }) => {
    stop();
    const expired = timer?.left === 0;
    if (expired && !wasExpired && to_move) {
      const { yours, name } = seats[to_move - 1];
      toast(`${yours ? "Your" : `${name}’s`} time ran out, so a bot plays this turn.`);
    }
    wasExpired = expired;
    if (timer?.left == null || !to_move) return;
    const deadline = performance.now() + 1000 * timer.left;
    const tick = () => {
      const left = Math.max(0, Math.ceil((deadline - performance.now()) / 1000));
      const time = `${Math.floor(left / 60)}:${`${left % 60}`.padStart(2, "0")}`;
      digits.textContent = timer.paused ? `${time} paused` : time;
      const hurry = left <= HURRY_S && !timer.paused;
      if (hurry && left > 0 && !clock.classList.contains("hurry") && seats[to_move - 1].yours) {
        announce(`${left} seconds left.`);
      }
      clock.classList.toggle("hurry", hurry);
    };
    tick();
    fill(clock, icon(`seat-${to_move}`), digits);
    corner.prepend(clock);
    if (!timer.paused) ticking = setInterval(tick, TICK_MS);
  });
}

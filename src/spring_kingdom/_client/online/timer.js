/** The turn timer, counting down. The server keeps the real clock. */

import { announce } from "../ui/announce.js";
import { fill, h, icon } from "../ui/dom.js";
import { toast } from "../ui/toast.js";
import { corner } from "./corner.js";

/** @import { Connection } from "../net/table.js" */

const TICK_MS = 250;
const HURRY_S = 10;

/** @param {Connection} connection */
export function showTimer(connection) {
  const digits = h("span");
  const clock = h("p", { class: "clock", role: "timer", "aria-label": "Time left" });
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

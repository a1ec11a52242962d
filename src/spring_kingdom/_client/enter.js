// A private link keeps its key in the fragment, which reaches no server's or proxy's log.

import { api } from "./net/api.js";
import { Refusal } from "./net/refusal.js";
import { byId } from "./ui/dom.js";

const NO_ANSWER = "The server does not answer. Open the link again once it is running.";

async function enter() {
  const key = location.hash.slice(1);
  history.replaceState(null, "", location.pathname);
  try {
    location.replace((await api.enter(key)).next);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    byId("message").textContent = error.code === "offline" ? NO_ANSWER : error.message;
    byId("home").hidden = false;
  }
}

addEventListener("hashchange", enter);
enter();

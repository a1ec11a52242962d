/** On every page of the static site: fetch the engine, keep the site for offline, take updates. */

import { isAnswered, pagePath, ROOT } from "../net/address.js";
import { saveFile } from "../ui/files.js";
import { report, toast } from "../ui/toast.js";
import { download } from "./download.js";

// No host answers a link to a file that Python writes.
addEventListener("click", (event) => {
  const link = /** @type {Element} */ (event.target).closest("a[download]");
  if (!(link instanceof HTMLAnchorElement && isAnswered(link.pathname))) return;
  event.preventDefault();
  import("../net/api.js").then(({ api }) => api.fileAt(link.href)).then(saveFile, report);
});

const UNSTORED =
  "This browser’s storage is full or blocked. Play goes on, but what you do is lost when this tab closes, unless you save it to a file on the home page.";
addEventListener("unstored", () => toast(UNSTORED, "problem"), { once: true });

// A page that shows no game, and was not opened for a link's rules, loses nothing by a reload.
let isIdle = pagePath()[0] === "" && !location.search;
for (const type of ["pointerdown", "keydown"]) {
  addEventListener(type, () => (isIdle = false), { capture: true, once: true });
}

// Only now, or the service worker would fetch the engine a second time.
await download();
// There is none over plain HTTP, in some private windows and in some frames. Play needs none.
keepSite().catch(() => {});

async function keepSite() {
  const workers = navigator.serviceWorker;
  const registration = await workers.register(`${ROOT}service-worker.js`);
  const takeUpdate = () => {
    if (!isIdle || !workers.controller || !registration.waiting) return;
    // Whatever has begun meanwhile goes on: its next page is the new release's.
    workers.oncontrollerchange = () => isIdle && location.reload();
    registration.waiting.postMessage("take over");
  };
  const watch = () => registration.installing?.addEventListener("statechange", takeUpdate);
  registration.addEventListener("updatefound", watch);
  watch();
  takeUpdate();
}

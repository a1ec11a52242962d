/** Fetching the engine's large files once, behind a progress bar, and keeping them. */

import { FILES, ROOT } from "../net/address.js";
import { site } from "../net/site.js";
import { button, h } from "../ui/dom.js";

/** @import { Part } from "../net/site.js" */

const RETRY_MS = 3000;
const QUIET_MS = 1000;
// The service worker fills the same cache, and finds these files there.
const CACHE = `spring-kingdom ${ROOT} ${FILES.slice(ROOT.length, -1)}`;

/** @type {Promise<Blob[]> | undefined} */
let downloading;

/** Resolves when every part is here. It never gives up. */
export function download() {
  downloading ??= fetchParts(site?.parts ?? []);
  return downloading;
}

/**
 * The engine's files by name, unpacked. Many hosts would send WebAssembly uncompressed, or mistyped.
 * @returns {Promise<Record<string, Blob>>}
 */
export async function engineFiles() {
  const packed = await download();
  const files = (site?.parts ?? []).map(async ({ name, type }, index) => {
    const stream = packed[index].stream().pipeThrough(new DecompressionStream("gzip"));
    return [name, await new Response(stream, { headers: { "content-type": type } }).blob()];
  });
  return Object.fromEntries(await Promise.all(files));
}

/**
 * On a slow phone Python takes many seconds to start, which must not look like a fault.
 * @param {Promise<unknown>} starting
 */
export function showStarting(starting) {
  const words = h("p", { role: "status" }, "Starting the game");
  const bar = h("progress", { "aria-label": "Starting the game" });
  const element = h("section.downloading", { "aria-label": "Start" }, words, bar);
  const timer = setTimeout(() => document.body.append(element), QUIET_MS);
  return starting.finally(() => {
    clearTimeout(timer);
    element.remove();
  });
}

/** @param {Part[]} parts */
async function fetchParts(parts) {
  const kept = await Promise.all(parts.map((part) => recalled(part).catch(() => undefined)));
  if (kept.every((blob) => blob !== undefined)) return kept;
  // The page's own files come first.
  if (document.readyState !== "complete") {
    await new Promise((resolve) => addEventListener("load", resolve));
  }
  const bar = new ProgressBar(parts.filter((_, index) => !kept[index]));
  const blobs = await Promise.all(parts.map((part, index) => kept[index] ?? fetched(part, bar)));
  bar.element.remove();
  return blobs;
}

/**
 * A part is named by its content, so an earlier release's copy will do.
 * @param {Part} part
 */
async function recalled({ path }) {
  return (await caches.match(ROOT + path))?.blob();
}

/**
 * @param {Part} part
 * @param {ProgressBar} bar
 */
async function fetched(part, bar) {
  for (let isRetry = false; ; isRetry = true) {
    const blob = await received(part, bar, isRetry).catch(() => null);
    // Anything else is an error page, or a hotel's.
    if (blob?.size === part.size) {
      await keep(part, blob).catch(() => {}); // with no room, the next page fetches it again
      return blob;
    }
    bar.fail(part);
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}

/**
 * @param {Part} part
 * @param {ProgressBar} bar
 * @param {boolean} isRetry
 */
async function received(part, bar, isRetry) {
  const response = await fetch(ROOT + part.path, { cache: isRetry ? "reload" : "force-cache" });
  if (!response.ok) return null;
  let bytes = 0;
  const counter = new TransformStream({
    transform(chunk, onward) {
      bytes += chunk.length;
      bar.advance(part, bytes);
      onward.enqueue(chunk);
    },
  });
  return new Response(response.body?.pipeThrough(counter)).blob();
}

/**
 * @param {Part} part
 * @param {Blob} blob
 */
async function keep({ path }, blob) {
  await (await caches.open(CACHE)).put(ROOT + path, new Response(blob));
}

class ProgressBar {
  /** @type {Map<Part, number | null>} the bytes that have come, or null after a failure */
  #arrived = new Map();
  #words = h("span");
  #figure = h("span", { "aria-hidden": true });
  #reload = button("Reload", () => location.reload(), "small");
  #bar;

  /** @param {Part[]} parts */
  constructor(parts) {
    const max = parts.reduce((sum, { size }) => sum + size, 0);
    this.#bar = h("progress", { max, "aria-label": "Downloading the game" });
    const line = h("p.split", this.#words, this.#figure, this.#reload);
    this.#words.role = "status";
    this.element = h("section.downloading", { "aria-label": "Download" }, line, this.#bar);
    this.#draw();
    document.body.append(this.element);
  }

  /**
   * @param {Part} part
   * @param {number} bytes
   */
  advance(part, bytes) {
    this.#arrived.set(part, bytes);
    this.#draw();
  }

  /** @param {Part} part */
  fail(part) {
    this.#arrived.set(part, null);
    this.#draw();
  }

  #draw() {
    const counts = [...this.#arrived.values()];
    const hasFailed = counts.includes(null);
    const words = hasFailed ? "The download has stopped. Trying again…" : "Downloading the game";
    // A screen reader would read it out again.
    if (this.#words.textContent !== words) this.#words.textContent = words;
    this.#bar.value = counts.map(Number).reduce((sum, bytes) => sum + bytes, 0);
    this.#figure.textContent = hasFailed ? "" : `${Math.floor(100 * this.#bar.position)}%`;
    this.#reload.hidden = !hasFailed; // which cures it if a new release has taken this one's place
  }
}

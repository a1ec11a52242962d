/**
 * Keeps one release whole, and serves it with or without a network. The next release is fetched in
 * the background, and takes over once no page of this one is open, or a lone home page asks it to.
 *
 * It is a plain script, since Firefox has no modules here. The build puts RELEASE before it.
 */

/** @type {ServiceWorkerScope} */
const worker = /** @type {any} */ (self);
const SCOPE = worker.registration.scope;
// Other sites may share the origin, and with it the caches.
const OURS = `spring-kingdom ${new URL(SCOPE).pathname} `;
const CACHE = OURS + RELEASE.name;
const SERVERS_ADDRESS = /^(table|review|rules)\/[^/.]+$/;

worker.addEventListener("install", (event) => event.waitUntil(keepAll()));
worker.addEventListener("activate", (event) => event.waitUntil(replaceOthers()));
worker.addEventListener("message", (event) => event.waitUntil(takeOverIfAlone()));
worker.addEventListener("fetch", (event) => {
  const path = event.request.method === "GET" && fileAt(event.request.url);
  if (path) event.respondWith(answer(event, path));
});

/**
 * The file of this release that an address stands for, if any.
 * @param {string} url
 */
function fileAt(url) {
  if (!url.startsWith(SCOPE)) return undefined;
  const path = url.slice(SCOPE.length).replace(/[?#].*/, "") || "index.html";
  if (SERVERS_ADDRESS.test(path)) return "404.html"; // which forwards it
  return [path, `${path}.html`].find((each) => RELEASE.files.includes(each));
}

/**
 * @param {FetchEvent} event
 * @param {string} path
 */
async function answer(event, path) {
  const kept = await caches.match(SCOPE + path, { cacheName: CACHE }).catch(() => undefined);
  if (kept) return kept;
  // The browser, or another site of this origin, has emptied the cache.
  if (event.request.mode === "navigate") event.waitUntil(keepAll().catch(() => {}));
  return fetch(event.request);
}

async function keepAll() {
  const cache = await caches.open(CACHE);
  const keep = async (/** @type {string} */ path) => {
    if (!(await cache.match(SCOPE + path))) await cache.put(SCOPE + path, await obtained(path));
  };
  await Promise.all(RELEASE.files.map(keep));
}

/**
 * Rejects unless it is this release's file. A host may be half updated, or have moved on.
 * @param {string} path
 */
async function obtained(path) {
  const size = RELEASE.sizes[path];
  const earlier = size && (await caches.match(SCOPE + path));
  if (earlier) return earlier;
  const isNamedByContent = size || path.startsWith(`${RELEASE.name}/`);
  const response = await fetch(SCOPE + path, { cache: isNamedByContent ? "default" : "reload" });
  const content = await response.blob();
  // Some hosts add to a page, so a page is known by the release that it names.
  const isRight = path.endsWith(".html")
    ? (await content.text()).includes(RELEASE.name)
    : !content.type.startsWith("text/html") && (!size || content.size === size);
  if (!response.ok || !isRight) throw new Error(`${path} is not of release ${RELEASE.name}`);
  // A copy, since a page may not be answered with a response that was redirected.
  return new Response(content, { headers: { "content-type": content.type } });
}

async function replaceOthers() {
  await worker.clients.claim();
  if (worker.registration.installing) return; // one of the caches is a still newer release's
  const others = (await caches.keys()).filter((name) => name.startsWith(OURS) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
}

async function takeOverIfAlone() {
  const windows = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  if (windows.filter(({ url }) => fileAt(url)).length <= 1) await worker.skipWaiting();
}

// Keeps one whole build of the book, and answers from it alone.
// club/site.py puts BUILD above this text: the build's version, and each file's SHA-256.

/** @type {ServiceWorkerGlobalScope & {BUILD: {version: string, files: Record<string, string>}}} */
const worker = /** @type {any} */ (self);
const { version, files } = worker.BUILD;
const { scope } = worker.registration;
// Several books may share an origin, as on GitHub Pages, and so share the list of caches.
const FAMILY = `robotutor ${scope} `;
const CACHE = FAMILY + version;
const DOWNLOADS_AT_ONCE = 3;

// If this fails, the browser drops the worker and the older build stays in use.
worker.addEventListener("install", (event) => event.waitUntil(storeAll()));

worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));

worker.addEventListener("message", (event) => event.waitUntil(switchOver(event.data)));

worker.addEventListener("fetch", (event) => {
  const name = event.request.method === "GET" && fileAt(event.request.url);
  if (name) event.respondWith(answer(name, event.request));
});

async function storeAll() {
  const cache = await caches.open(CACHE);
  const left = Object.keys(files);
  async function work() {
    for (let name = left.pop(); name; name = left.pop()) {
      // What an interrupted try has stored was checked then, so bad Wi-Fi only slows us down.
      if (!(await cache.match(addressOf(name)))) await cache.put(addressOf(name), await get(name));
    }
  }
  await Promise.all(Array.from({ length: DOWNLOADS_AT_ONCE }, work));
}

/**
 * A file exactly as it was built, from the nearest place that has it.
 * @param {string} name
 */
async function get(name) {
  const address = addressOf(name);
  const places = [
    () => caches.match(address),
    () => fetch(address),
    () => fetch(address, { cache: "reload" }),
  ];
  for (const place of places) {
    const response = await place();
    if (!response?.ok) continue;
    const bytes = await response.arrayBuffer();
    if ((await digest(bytes)) !== files[name]) continue;
    // A new response, since one that a host redirected may not be used for a page.
    const type = response.headers.get("Content-Type") ?? "application/octet-stream";
    return new Response(bytes, { headers: { "Content-Type": type } });
  }
  throw new Error(`${name} is missing, or belongs to another build`);
}

/** @param {ArrayBuffer} bytes */
async function digest(bytes) {
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return Array.from(hash, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

async function takeOver() {
  const older = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * Every open page reloads at the switch, so unless the reader asks, it waits until there is one.
 * @param {unknown} request
 */
async function switchOver(request) {
  const pages = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const alone = pages.filter((page) => page.url.startsWith(scope)).length <= 1;
  if (request === "switch" || (request === "switch-if-alone" && alone)) await worker.skipWaiting();
}

/** @param {string} name */
function addressOf(name) {
  return scope + name.split("/").map(encodeURIComponent).join("/");
}

const NAMES = new Map(Object.keys(files).map((name) => [addressOf(name), name]));

/**
 * Some hosts leave ".html" out of a page's address.
 * @param {string} url
 */
function fileAt(url) {
  const { origin, pathname } = new URL(url);
  const endings = pathname.endsWith("/") ? ["index.html"] : ["", ".html"];
  return endings.map((ending) => NAMES.get(origin + pathname + ending)).find(Boolean);
}

/**
 * @param {string} name
 * @param {Request} request
 */
async function answer(name, request) {
  return (await caches.match(addressOf(name), { cacheName: CACHE })) ?? fetch(request);
}

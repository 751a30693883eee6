// Stores one build of the book, and takes over from the last only when it has all of it.
// club/site/build.py puts BUILD above this text: the build's version, and each file's SHA-256.

/** @type {ServiceWorkerGlobalScope & {BUILD: {version: string, files: Record<string, string>}}} */
const worker = /** @type {any} */ (self);
const { version, files } = worker.BUILD;
const { scope } = worker.registration;
// Several books may share an origin, as on GitHub Pages, and so share the list of caches.
const FAMILY = `robotutor ${scope} `;
const CACHE = FAMILY + version;
const DOWNLOADS_AT_ONCE = 3;
// A stored worker, which runs children's code, gets the policy of club/serve/files.py too.
const ASSETS = `${scope.replace(/[;,]/g, encodeURIComponent)}assets/`;
const WORKER_POLICY =
  `default-src 'none'; connect-src ${ASSETS}; ` +
  `script-src ${ASSETS} blob: 'unsafe-eval' 'wasm-unsafe-eval'; worker-src 'none'`;

worker.addEventListener("install", (event) => {
  // If storing fails, the browser drops this worker and the older build stays in use.
  event.waitUntil(storeAll().then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET") return;
  const name = fileAt(request.url);
  if (name) {
    event.respondWith(answer(request, caches.match(addressOf(name), { cacheName: CACHE })));
  } else if (request.url.startsWith(`${scope}assets/`)) {
    // A page of an older build is still open. Its assets have addresses of their own.
    event.respondWith(answer(request, caches.match(request.url)));
  }
  if (request.mode === "navigate") event.waitUntil(dropOlderBuilds(event.resultingClientId));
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
    const headers = new Headers({ "Content-Type": type });
    if (/^assets\/.*worker\.js$/.test(name)) headers.set("Content-Security-Policy", WORKER_POLICY);
    return new Response(bytes, { headers });
  }
  throw new Error(`${name} is missing, or belongs to another build`);
}

/** @param {ArrayBuffer} bytes */
async function digest(bytes) {
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return Array.from(hash, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * They can go once the only open page is one that this worker has served.
 * @param {string} newPage
 */
async function dropOlderBuilds(newPage) {
  const builds = (await caches.keys()).filter((name) => name.startsWith(FAMILY)); // oldest first
  const older = builds.slice(0, Math.max(builds.indexOf(CACHE), 0));
  if (!older.length) return;
  await worker.clients.get(newPage); // waits until the page has replaced the one before it
  const pages = await worker.clients.matchAll({ type: "window" });
  if (pages.every((page) => page.id === newPage)) {
    await Promise.all(older.map((name) => caches.delete(name)));
  }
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
 * @param {Request} request
 * @param {Promise<Response | undefined>} stored
 */
async function answer(request, stored) {
  return (await stored) ?? fetch(request);
}

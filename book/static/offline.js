// Has the service worker store the book, and tells the reader how that stands.

import { all, firstLessonSettled, one } from "./dom.js";

const WORKER = "../service-worker.js";
// A reader who is only passing through should reach a lesson before the big download starts.
const PAUSE_WITHOUT_LESSONS = 3000;
const MILLISECONDS_TO_DOWNLOAD = 60_000;
const ANY_FILE = "application/octet-stream"; // to any other type, a browser may add its own ending

export async function keepOffline() {
  try {
    const workers = navigator.serviceWorker;
    if (!workers || location.protocol === "file:") return;
    offerUpdates(workers);
    addEventListener("click", (click) => workers.controller && downloadStored(click));
    await (document.querySelector("[data-lesson]")
      ? firstLessonSettled()
      : new Promise((resolve) => setTimeout(resolve, PAUSE_WITHOUT_LESSONS)));
    const store = () => workers.register(WORKER).then(follow, showFailure);
    addEventListener("online", store);
    await store();
  } catch {
    showFailure(); // Where storage is blocked, merely asking for service workers throws.
  }
}

/**
 * Chromium takes a link's download past the service worker, so the page fetches the file itself.
 * @param {MouseEvent} click
 */
async function downloadStored(click) {
  const link = click.target instanceof Element && click.target.closest("a[download]");
  if (!(link instanceof HTMLAnchorElement) || !link.href.startsWith(`${location.origin}/`)) return;
  click.preventDefault();
  const { href, download, pathname } = link;
  const response = await fetch(href).catch(() => null);
  const file = response?.ok ? await response.blob() : null;
  const address = file ? URL.createObjectURL(file.slice(0, file.size, ANY_FILE)) : href;
  const name = download || decodeURIComponent(pathname.slice(pathname.lastIndexOf("/") + 1));
  Object.assign(document.createElement("a"), { href: address, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(address), MILLISECONDS_TO_DOWNLOAD);
}

/** @param {ServiceWorkerContainer} workers */
function offerUpdates(workers) {
  let wasStored = Boolean(workers.controller);
  if (wasStored) show("ready");
  // The next page will be of the new build. This one is not reloaded under a child's hands.
  workers.addEventListener("controllerchange", () => {
    show(wasStored ? "update" : "ready");
    wasStored = true;
  });
  one('#offline [data-state="update"]', HTMLElement).onclick = () => location.reload();
}

/** @param {ServiceWorkerRegistration} registration */
function follow(registration) {
  const { active, waiting, installing } = registration;
  const worker = active ?? waiting ?? installing;
  if (!worker) return showFailure();
  const tell = () => {
    if (worker.state === "redundant") showFailure();
    else if (worker.state !== "activated") show("storing");
    else if (document.body.dataset.offline !== "update") show("ready");
  };
  worker.onstatechange = tell;
  tell();
}

function showFailure() {
  if (!["ready", "update"].includes(document.body.dataset.offline ?? "")) show("failed");
}

/** @param {"storing" | "ready" | "failed" | "update"} state */
function show(state) {
  document.body.dataset.offline = state;
  for (const text of all("#offline [data-state]")) text.hidden = text.dataset.state !== state;
}

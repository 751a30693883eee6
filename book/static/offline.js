// Has the service worker store the book, and tells the reader how that stands.

import { all, firstLessonSettled, one } from "./dom.js";

const WORKER = "../service-worker.js";
// A reader who is only passing through should reach a lesson before the big download starts.
const PAUSE_WITHOUT_LESSONS = 3000;

export async function keepOffline() {
  try {
    const workers = navigator.serviceWorker;
    if (!workers || location.protocol === "file:") return;
    if (workers.controller) await resume(workers);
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
 * For a page that came from the stored book.
 * @param {ServiceWorkerContainer} workers
 */
async function resume(workers) {
  show("ready");
  // The stored book has been switched for a newer one, and this page belongs to the old.
  workers.addEventListener("controllerchange", () => location.reload());
  (await workers.getRegistration())?.waiting?.postMessage("switch-if-alone");
}

/** @param {ServiceWorkerRegistration} registration */
function follow(registration) {
  function tell() {
    const { active, waiting, installing } = registration;
    for (const worker of [active, waiting, installing]) {
      if (worker) worker.onstatechange = tell;
    }
    if (active) show(waiting ? "update" : "ready");
    else show(waiting || installing?.state === "installing" ? "storing" : "failed");
  }
  registration.onupdatefound = tell;
  one('#offline [data-state="update"]', HTMLButtonElement).onclick = () => {
    const { waiting } = registration;
    waiting?.addEventListener("statechange", () => location.reload());
    waiting?.postMessage("switch");
  };
  tell();
}

function showFailure() {
  if (document.body.dataset.offline !== "ready") show("failed");
}

/** @param {"storing" | "ready" | "failed" | "update"} state */
function show(state) {
  document.body.dataset.offline = state;
  for (const text of all("#offline [data-state]")) text.hidden = text.dataset.state !== state;
}

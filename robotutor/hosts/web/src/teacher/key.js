// The teacher's key. It comes in the address, and is then kept for this tab alone.

const NAME = "robotutor.room-key"; // not under "robotutor:", which workers are given

let key = "";

export const currentKey = () => key;

/** Returns whether the key would outlast a reload. @param {string} fresh */
export function keepKey(fresh) {
  key = fresh;
  try {
    sessionStorage.setItem(NAME, key);
    return true;
  } catch {
    return false;
  }
}

/** Take the key out of the address bar, or else find the one that this tab has kept. */
export function takeKey() {
  const given = new URLSearchParams(location.hash.slice(1)).get("key");
  history.replaceState(null, "", location.pathname + location.search);
  try {
    key = sessionStorage.getItem(NAME) ?? key;
  } catch {
    // With no storage, the key lasts for this page.
  }
  // What a header cannot carry is no key, and would look like a room that has stopped.
  if (given) keepKey(given.replace(/[^!-~]/g, "?"));
}

/** End any service worker that the book has left on this origin, since it would see the key. */
export async function leaveServiceWorkers() {
  const found = await navigator.serviceWorker?.getRegistrations().catch(() => []);
  const ended = await Promise.all((found ?? []).map((each) => each.unregister()));
  // One that has been unregistered keeps its pages until they are loaded again.
  if (ended.includes(true) && navigator.serviceWorker.controller && keepKey(key)) {
    location.reload();
    await new Promise(() => {});
  }
}

// Asking the room. Its routes are in docs/reference/room.md.

const MILLISECONDS_TO_ANSWER = 10_000;
const MILLISECONDS_TO_FETCH_WORK = 120_000;
const SLOWEST_LETTERS_A_MILLISECOND = 20;
const MOST_LETTERS_KEPT_ALIVE = 10_000; // a browser sends only 64 kB for a page that has gone

/**
 * The status is 0 if no answer came, or none that is a room's, as from a Wi-Fi's login page.
 * @param {string} method @param {string} route
 * @param {{room: string, token: string}?} [who] @param {object} [fields]
 * @returns {Promise<{status: number, answer: any}>}
 */
export async function ask(method, route, who, fields) {
  const query = new URLSearchParams({ lang: document.documentElement.lang });
  if (who) query.set("room", who.room);
  const body = fields && JSON.stringify(fields);
  const letters = body?.length ?? 0;
  const patience =
    method === "GET" && route === "me"
      ? MILLISECONDS_TO_FETCH_WORK
      : MILLISECONDS_TO_ANSWER + letters / SLOWEST_LETTERS_A_MILLISECOND;
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), patience);
  try {
    const response = await fetch(`/room/${route}?${query}`, {
      method,
      body,
      headers: who ? { Authorization: `Bearer ${who.token}` } : {},
      signal: stop.signal,
      keepalive: method !== "GET" && letters < MOST_LETTERS_KEPT_ALIVE,
    });
    const answer = await response.json();
    return { status: response.ok || answer.error ? response.status : 0, answer };
  } catch {
    return { status: 0, answer: {} };
  } finally {
    clearTimeout(timer);
  }
}

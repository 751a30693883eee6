// The room's routes for the teacher. See docs/reference/room.md.

import { settings } from "../settings.js";
import { words } from "./book.js";
import { currentKey } from "./key.js";

/**
 * @typedef {{stars: Record<string, number>, drafts: Record<string, string>, last: string}} Work
 * @typedef {{at: string, secondsThere: number, misses: number}} Stay
 * @typedef {{name: string, day: string, isTodays: boolean}} Bot
 * @typedef {Stay & {id: string, nickname: string, robot: string, here: boolean, help: boolean,
 *   bots: Record<string, Bot>, work: Work, beliefsToday: object}} Told
 * @typedef {Told & {stuck?: string, helped?: Stay}} Child
 * @typedef {{code: string, nickname: string, id: string}} Claim
 * @typedef {{version: string, joining: boolean, meeting: number, reached: boolean,
 *   offer: {lesson: string} | null, claims: Claim[], children: Told[]}} News
 */

const SECONDS_TO_ANSWER = 10;
const SECONDS_TO_RETRY = 1;

export class NoKey extends Error {}

/**
 * Rejects with an error whose message is for the teacher.
 * @param {string} method @param {string} route @param {object} [fields] @returns {Promise<any>}
 */
export async function ask(method, route, fields) {
  if (!currentKey()) throw new NoKey(words.noKey);
  const address = new URL(`/room/${route}`, location.href);
  address.searchParams.set("lang", settings.language);
  const stop = new AbortController();
  const limit = setTimeout(() => stop.abort(), 1000 * SECONDS_TO_ANSWER);
  let response;
  let answer;
  try {
    response = await fetch(address, {
      method,
      headers: { Authorization: `Bearer ${currentKey()}` },
      body: fields && JSON.stringify(fields),
      signal: stop.signal,
    });
    answer = await response.json();
  } catch {
    throw new Error(words.stopped);
  } finally {
    clearTimeout(limit);
  }
  if (response.status === 401) throw new NoKey(words.noKey);
  if (!response.ok) throw new Error(answer.message ?? words.stopped);
  return answer;
}

/**
 * Follow the class for as long as the page is open.
 * @param {(news: News) => void} onNews @param {(trouble: Error) => void} onTrouble
 */
export async function follow(onNews, onTrouble) {
  let version = "";
  let failures = 0;
  for (;;) {
    /** @type {News} */
    let news;
    try {
      news = await ask("GET", `class?after=${version}`);
    } catch (trouble) {
      version = "";
      failures += 1;
      // One failure may be only the laptop waking, or our own change of key.
      if (failures > 1) onTrouble(/** @type {Error} */ (trouble));
      await new Promise((resolve) =>
        setTimeout(resolve, failures > 1 ? 1000 * SECONDS_TO_RETRY : 250),
      );
      continue;
    }
    ({ version } = news);
    failures = 0;
    try {
      onNews(news);
    } catch (fault) {
      reportError(fault);
    }
  }
}

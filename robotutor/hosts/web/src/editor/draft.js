// A cell's code as it is saved in a child's progress. Its other half is hosts/page/drafts.py.

import { DRAFTS } from "../session.js";

const MILLISECONDS_TO_SAVE = 300;

/**
 * `code` is null for the book's own, and `others` counts the versions that are put aside.
 * @typedef {{author: string, code: string?, others: number}} Kept
 */

/** @param {import("../page.js").Page} page @param {string[]} keys @returns {Promise<Kept[]>} */
export async function readKept(page, keys) {
  /** @type {[(string | null)[], number[], string]} */
  const [codes, others, author] = await Promise.all([
    page.call(`${DRAFTS}:kept_code`, keys),
    page.call(`${DRAFTS}:count_other_code`, keys),
    page.call(`${DRAFTS}:author`),
  ]);
  return codes.map((code, index) => ({ author, code, others: others[index] }));
}

export class Draft {
  /** The nickname of the child whose code it is. */
  #author = "";
  /** The code that was last read or sent. */
  #saved = "";
  #hasFailed = false;
  #savesUnderWay = 0;
  #timer = 0;
  #page;
  #key;
  #starter;
  #cell;

  /**
   * @param {import("../page.js").Page} page @param {{key: string, starter: string}} settings
   * @param {{code(): string | undefined, warn(words: string): void, hasOthers(count: number): void}} cell
   */
  constructor(page, { key, starter }, cell) {
    this.#page = page;
    this.#key = key;
    this.#starter = starter;
    this.#cell = cell;
  }

  /** Start from what is kept, and give the code to show. @param {Kept} kept */
  open({ author, code }) {
    clearTimeout(this.#timer);
    this.#author = author;
    this.#hasFailed = false;
    this.#saved = code ?? this.#starter;
    return this.#saved;
  }

  /** Whether all that was typed is safe, so that this child's kept code may replace it. @param {Kept} kept */
  canFollow({ author }) {
    const isSafe = this.#cell.code() === this.#saved && !this.#savesUnderWay && !this.#hasFailed;
    return isSafe && author === this.#author;
  }

  saveSoon() {
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => this.save(), MILLISECONDS_TO_SAVE);
  }

  async save() {
    const typed = this.#cell.code();
    if (typed === undefined || (typed === this.#saved && !this.#hasFailed)) return;
    const [page, key, author] = [this.#page, this.#key, this.#author];
    const [code, before] = [typed, this.#saved].map((text) =>
      text === this.#starter ? null : text,
    );
    this.#saved = typed;
    this.#savesUnderWay += 1;
    const [warning, others] = await Promise.all([
      page.saveCode({ author, key, code, before }).catch(() => page.words.cannotSave),
      page.call(`${DRAFTS}:count_other_code`, [key]).catch(() => null),
    ]);
    this.#savesUnderWay -= 1;
    if (author !== this.#author) return;
    this.#hasFailed = Boolean(warning);
    this.#cell.warn(warning);
    if (others) this.#cell.hasOthers(others[0]);
  }

  /** Put the code aside in favour of its oldest other version. */
  async swap() {
    const [, [kept]] = await Promise.all([
      this.#page.call(`${DRAFTS}:swap_code`, this.#key),
      readKept(this.#page, [this.#key]),
    ]);
    return kept;
  }
}

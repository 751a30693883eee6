// localStorage for a worker, which cannot reach it. Its other half is hosts/page/store.py.

import { keepForVisit, VISIT, visitTexts } from "./visit.js";

/** @typedef {{key: string, text: string, before: string | null}} Write */

export const PREFIX = "robotutor:";
const PROBE = "robotutor-probe";

export class Storage {
  /** What could not be saved, with the saved text that it hides. It lasts for this visit. */
  #unsaved = /** @type {Map<string, {text: string, over: string | null}>} */ (new Map());
  #workerHas = /** @type {Map<string, string>} */ (new Map());
  #works = save(PROBE, "");

  constructor() {
    if (this.#works) localStorage.removeItem(PROBE);
  }

  get canSave() {
    return this.#works && !this.#unsaved.size;
  }

  /** A new worker knows nothing. */
  startAfresh() {
    this.#workerHas.clear();
  }

  /** What the worker's copy lacks; null for a key that has gone. */
  takeChanges() {
    const now = this.#texts();
    /** @type {Record<string, string | null>} */
    const changes = {};
    for (const key of new Set([...now.keys(), ...this.#workerHas.keys()])) {
      if (now.get(key) !== this.#workerHas.get(key)) changes[key] = now.get(key) ?? null;
    }
    this.#workerHas = now;
    return changes;
  }

  /** @param {string} key */
  read(key) {
    return this.#texts().get(key) ?? null;
  }

  /** A write of the page's own. The worker hears of it as of another tab's. @param {string} key @param {string} text */
  replace(key, text) {
    const unsaved = this.#unsaved.get(key);
    if (unsaved) unsaved.text = text;
    else this.#save(key, text, this.read(key));
  }

  /** False if somebody else wrote first, and nothing was written. @param {Write} write */
  write({ key, text, before }) {
    this.#workerHas.set(key, text);
    if (key.startsWith(VISIT)) {
      keepForVisit(key, text);
      return true;
    }
    const saved = savedTexts().get(key) ?? null;
    const unsaved = this.#unsaved.get(key);
    if (unsaved && unsaved.text !== before) return false;
    this.#unsaved.delete(key);
    if (saved !== (unsaved ? unsaved.over : before)) return false;
    this.#save(key, text, saved);
    return true;
  }

  /** @param {string} key @param {string} text @param {string?} over */
  #save(key, text, over) {
    this.#works = save(PREFIX + key, text);
    if (!this.#works) this.#unsaved.set(key, { text, over });
    document.dispatchEvent(new Event("rt-saved"));
  }

  #texts() {
    const texts = new Map([...savedTexts(), ...visitTexts]);
    for (const [key, { text }] of this.#unsaved) texts.set(key, text);
    return texts;
  }
}

/** @returns {Map<string, string>} */
function savedTexts() {
  try {
    const ours = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return new Map(ours.map((key) => [key.slice(PREFIX.length), localStorage[key]]));
  } catch {
    return new Map(); // blocked
  }
}

/** @param {string} key @param {string} text */
function save(key, text) {
  try {
    localStorage.setItem(key, text);
    return true;
  } catch {
    return false; // blocked or full
  }
}

// The stored answers to a guided game's opening, which stand in for Python while it downloads.
// They come from club/site/openings.py. The page only looks them up.

import { currentChild, GUEST, parsedProgress } from "../../../../../book/static/progress.js";

/** @typedef {import("./inputs.js").Input} Input */
/** @typedef {import("./view.js").Update} Update */
/** @typedef {{steps: Record<string, [number, Update]>[], sprites: Record<string, string>}} Answers */

export class Opening {
  /** The inputs that moved the game on, which Python has yet to be given. @type {Input[]} */
  owed = [];
  #step = 0;
  #isBeingHandedOver = false;
  #answers;
  #storage;
  #nickname;
  #key;

  /**
   * A lesson's opening, if it has one and the child is new. Otherwise only Python knows the answers.
   * @param {string} lessonId @param {import("../storage.js").Storage} storage
   */
  static async load(lessonId, storage) {
    const source = document.querySelector(`script[data-opening="${CSS.escape(lessonId)}"]`);
    const nickname = source && newcomer(storage);
    if (!source || nickname === null) return null;
    try {
      return new Opening(await unpacked(source.textContent), storage, nickname, lessonId);
    } catch (error) {
      console.warn("The stored opening cannot be read:", error);
      return null;
    }
  }

  /**
   * @param {Answers} answers @param {import("../storage.js").Storage} storage
   * @param {string} nickname @param {string} lessonId
   */
  constructor(answers, storage, nickname, lessonId) {
    this.#answers = answers;
    this.#storage = storage;
    this.#nickname = nickname;
    this.#key = `robotutor.opening ${lessonId} ${nickname}`;
  }

  /** Whether the same child is playing, and has still no saved work but these taps. */
  get fits() {
    if (!this.#isBeingHandedOver) return newcomer(this.#storage) === this.#nickname;
    return (parsedProgress(this.#storage.read("progress"))?.current ?? GUEST) === this.#nickname;
  }

  /** From now on Python saves the taps that it is given. */
  beginHandOver() {
    this.#isBeingHandedOver = true;
  }

  /** The stored answer to an input, if there is one. @param {Input} input @returns {Update?} */
  answer(input) {
    const target = input.kind === "Press" ? input.button : input.kind === "Tap" ? input.spot : null;
    const found = this.#answers.steps[this.#step][`${input.kind} ${target}`];
    if (!found) return null;
    const [step, update] = found;
    if (step !== this.#step) this.#keep([...this.owed, input]);
    this.#step = step;
    return { ...update, sprites: this.#answers.sprites };
  }

  /** Where the child had got to before a reload that came ahead of Python. @returns {Update?} */
  resume() {
    try {
      /** @type {Input[]} */
      const inputs = JSON.parse(sessionStorage.getItem(this.#key) ?? "[]");
      const last = inputs.map((input) => this.answer(input)).at(-1);
      return last ? { ...last, beats: [] } : null;
    } catch {
      return null; // blocked or damaged
    }
  }

  /** Python has been given the first input that was owed, and has saved the game. */
  paid() {
    this.#keep(this.owed.slice(1));
  }

  /** @param {Input[]} owed */
  #keep(owed) {
    this.owed = owed;
    try {
      sessionStorage.setItem(this.#key, JSON.stringify(owed));
    } catch {
      // Blocked: a reload in the first few seconds starts the opening again.
    }
  }
}

/**
 * The nickname of whoever is playing, or null if they have anything that could change a frame.
 * @param {import("../storage.js").Storage} storage @returns {string?}
 */
function newcomer(storage) {
  if (storage.read("dice") || storage.read("progress-spare")) return null;
  const text = storage.read("progress");
  const progress = parsedProgress(text);
  if (text !== null && !progress) return null;
  const { stars, drafts } = currentChild(progress);
  return Object.keys({ ...stars, ...drafts }).length ? null : (progress?.current ?? GUEST);
}

/** @param {string} base64 @returns {Promise<Answers>} */
async function unpacked(base64) {
  const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  /** Each list or object holds the indexes of earlier values. @type {any[]} */
  const values = await new Response(stream).json();
  for (const value of values) {
    if (value && typeof value === "object")
      for (const key in value) value[key] = values[value[key]];
  }
  return values.at(-1);
}

// Children's boards and code. They are drawn in a worker of their own, which a bad draft may end.

import { words } from "./book.js";
import { Python } from "./python.js";

/**
 * @typedef {import("./room.js").Child} Child
 * @typedef {{goal?: string, board?: string, code?: string, instead?: string}} Desk
 */

const SECONDS_TO_DRAW = 5;
const MS_AFTER_FAULT = 30_000; // so that one child's drafts cannot keep the worker from the others
const MS_BETWEEN_ROUNDS = 300;

export class Desks {
  #python = new Python();
  /** The elements to keep drawn, with the child of each and what it shows.
   * @type {Map<HTMLElement, {child: Child, at?: string, shown?: string}>} */
  #wanted = new Map();
  /** @type {WeakMap<Child, number>} */
  #failedAt = new WeakMap();
  /** The places that the worker has loaded. @type {Set<string>} */
  #loaded = new Set();
  #isDrawing = false;

  /** Keep this child's desk drawn in this element. @param {HTMLElement} element @param {Child} child */
  show(element, child) {
    let entry = this.#wanted.get(element);
    if (entry?.child !== child || entry.at !== child.at) {
      entry = { child, at: child.at };
      this.#wanted.set(element, entry);
      fill(element, { instead: words.drawing });
    }
    this.#drawAll();
  }

  /** @param {HTMLElement} element */
  drop(element) {
    this.#wanted.delete(element);
  }

  async #drawAll() {
    if (this.#isDrawing) return;
    this.#isDrawing = true;
    for (let isBehind = true; isBehind; ) {
      isBehind = false;
      // The newest first: it may be the one that the teacher has just opened.
      for (const [element, entry] of [...this.#wanted].reverse()) {
        const { at, work } = entry.child;
        const now = JSON.stringify([at, work.drafts]);
        if (now === entry.shown || this.#wanted.get(element) !== entry) continue;
        isBehind = true;
        const desk = await this.#desk(entry.child);
        if (this.#wanted.get(element) !== entry) continue;
        fill(element, desk ?? { instead: words.cannotDraw });
        if (desk) entry.shown = now;
      }
      if (isBehind) await new Promise((resolve) => setTimeout(resolve, MS_BETWEEN_ROUNDS));
    }
    this.#isDrawing = false;
  }

  /** Null if it is to be tried again later. @param {Child} child @returns {Promise<Desk?>} */
  async #desk(child) {
    if (performance.now() - (this.#failedAt.get(child) ?? -Infinity) < MS_AFTER_FAULT) return null;
    const { at, work } = child;
    let isDraftAtFault = false;
    try {
      // Loading the lesson may be slow, and is not the draft's fault.
      if (!this.#loaded.has(at)) await this.#python.ask(["desk", at, {}]);
      this.#loaded.add(at);
      isDraftAtFault = true;
      const { stars, drafts } = work;
      return await this.#python.ask(["desk", at, { stars, drafts }], SECONDS_TO_DRAW);
    } catch (fault) {
      console.warn("A board could not be drawn:", fault);
      this.#loaded.clear();
      this.#failedAt.set(child, performance.now());
      return isDraftAtFault ? { instead: words.cannotDraw } : null;
    }
  }
}

/** @param {HTMLElement} element @param {Desk} desk */
function fill(element, { goal, board, code, instead }) {
  const kind = board ? "img" : typeof code === "string" ? "pre" : "p";
  // The same element stays, with its focus and its scrolling.
  if (element.firstElementChild?.localName !== kind) {
    element.replaceChildren(document.createElement(kind));
  }
  const inside = /** @type {HTMLElement} */ (element.firstElementChild);
  if (board) Object.assign(inside, { src: board, alt: words.board });
  else inside.textContent = code ?? instead ?? words.nothingToDraw;
  if (kind === "pre") inside.tabIndex = 0;
  element.title = goal ?? "";
}

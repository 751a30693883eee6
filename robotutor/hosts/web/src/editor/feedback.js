// What is said under a cell, and the repair that it may offer.

import { part } from "../lesson/dom.js";

export class Feedback {
  /** The lines that a repair changes, in the code that was run. @type {Repair | null} */
  #repair = null;
  #box;
  #root;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#root = root;
    this.#box = part(root, ".rt-said");
  }

  /** Show what Python said of this code. @param {string} html @param {string} [code] */
  show(html, code = "") {
    this.#box.innerHTML = html;
    const mended = this.#box.querySelector("[data-mended]")?.getAttribute("data-mended");
    this.#repair = typeof mended === "string" ? new Repair(code, mended) : null;
  }

  /** Say this in place of all else. @param {string} text @param {string} tone */
  say(text, tone) {
    this.show("");
    return this.add(text, tone);
  }

  /** @param {string} text @param {string} tone */
  add(text, tone) {
    const note = this.#box.appendChild(document.createElement("div"));
    note.dataset.tone = tone;
    note.appendChild(document.createElement("p")).textContent = text;
    return note;
  }

  /** @param {string} text */
  status(text) {
    part(this.#root, ".rt-status").textContent = text;
  }

  /** The code as it is now with the repair made, or null if the repair no longer fits. @param {string} code */
  mended(code) {
    return this.#repair?.madeIn(code) ?? null;
  }

  /** Offer the repair only while it fits the code. @param {string} code */
  review(code) {
    if (this.#repair) part(this.#box, ".rt-repair").hidden = this.mended(code) === null;
  }
}

/** A change to a few lines, which can be made wherever those lines have moved to. */
class Repair {
  /** @param {string} code @param {string} mended */
  constructor(code, mended) {
    const [old, fresh] = [code.split("\n"), mended.split("\n")];
    let start = 0;
    while (start < old.length - 1 && old[start] === fresh[start]) start += 1;
    this.old = old.slice(start);
    this.fresh = fresh.slice(start);
    while (this.old.length > 1 && this.old.at(-1) === this.fresh.at(-1)) {
      this.old.pop();
      this.fresh.pop();
    }
    // Among lines that are alike, it is known by its rank.
    const places = this.#placesIn(old);
    this.alike = places.length;
    this.rank = places.indexOf(start);
  }

  /** @param {string} code */
  madeIn(code) {
    const lines = code.split("\n");
    const places = this.#placesIn(lines);
    if (places.length !== this.alike) return null;
    lines.splice(places[this.rank], this.old.length, ...this.fresh);
    return lines.join("\n");
  }

  /** @param {string[]} lines */
  #placesIn(lines) {
    return [...lines.keys()].filter((at) => this.old.every((line, n) => lines[at + n] === line));
  }
}

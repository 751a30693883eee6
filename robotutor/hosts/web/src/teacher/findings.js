// The panels that Python fills: today's misreadings, and the report.

import { part, parts } from "../lesson/dom.js";
import { handOver } from "../lesson/files.js";
import { lessonsAgainst, linkToBook } from "./book.js";
import { made, onClick, one, write } from "./elements.js";
import { setItems, shield, whenSteady } from "./steady.js";

/** @typedef {Record<"name" | "belief" | "share" | "reply", string>} Misreading */

const MS_BETWEEN_REPORTS = 2000;

/** @type {Map<string, HTMLElement>} */
const cards = new Map();

/** @param {Misreading[]} misreadings */
export function showMisreadings(misreadings) {
  const shown = misreadings.map(({ name, belief, share, reply }) => {
    const card = cards.get(name) ?? made("misreading");
    cards.set(name, card);
    write(part(card, "h3"), belief);
    write(part(card, ".room-why"), share);
    write(part(card, "q"), reply);
    part(card, "[data-project]").dataset.project = lessonsAgainst[name];
    part(card, "[data-offer]").dataset.offer = lessonsAgainst[name];
    return card;
  });
  setItems(one("#misreadings"), shown);
}

export class Report {
  /** Whether the class has changed since the report was written. */
  isStale = true;
  #root = one("#report");
  #view = "";
  #html = "";
  #adviser;

  /** @param {import("./adviser.js").Adviser} adviser */
  constructor(adviser) {
    this.#adviser = adviser;
    this.#choose(one("[data-report]"));
    onClick("[data-report]", (button) => {
      this.#choose(button);
      return this.#rewrite(true);
    });
    onClick("[data-tab=report]", () => this.#rewrite(true));
    onClick("#csv", async () => handOver(await adviser.ask(["spreadsheet"])));
    setInterval(() => {
      const isSeen = !this.#root.closest("[hidden]");
      if (isSeen && this.isStale) this.#rewrite(false).catch(console.warn);
    }, MS_BETWEEN_REPORTS);
  }

  /** @param {HTMLElement} chosen */
  #choose(chosen) {
    this.#view = chosen.dataset.report ?? "";
    for (const button of parts(document.body, "[data-report]")) {
      button.setAttribute("aria-pressed", String(button === chosen));
    }
  }

  /** @param {boolean} isAskedFor */
  async #rewrite(isAskedFor) {
    this.isStale = false;
    this.#html = await this.#adviser.ask(["report", this.#view]);
    if (isAskedFor) this.#show();
    else whenSteady(this.#root, () => this.#show());
  }

  #show() {
    const root = this.#root;
    const stops = () => parts(root, "a, [tabindex]");
    const fresh = document.createElement("div");
    fresh.innerHTML = this.#html; // Python has escaped the names
    for (const link of parts(fresh, "a")) {
      linkToBook(link, link.getAttribute("href") ?? "");
      link.className = "button";
    }
    if (fresh.innerHTML === root.innerHTML) return;
    const focused = stops().indexOf(/** @type {HTMLElement} */ (document.activeElement));
    const scrolled = stops().map((stop) => stop.scrollLeft);
    root.replaceChildren(...fresh.childNodes);
    shield(root);
    for (const [index, stop] of stops().entries()) stop.scrollLeft = scrolled[index] ?? 0;
    stops()[focused]?.focus({ preventScroll: true });
  }
}

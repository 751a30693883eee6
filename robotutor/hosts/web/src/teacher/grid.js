// The children by the challenges of one chapter. A star shows here without waiting for Python.

import { part, parts } from "../lesson/dom.js";
import { settings } from "../settings.js";
import { chapters, placeName, places, slugOf, words } from "./book.js";
import { made, one, showWho, write } from "./elements.js";
import { setItems, shield, whenSteady } from "./steady.js";

/** @typedef {import("./room.js").Child} Child */

const collator = new Intl.Collator(settings.language, { numeric: true });

/** @param {Map<string, Child>} children */
export function byNickname(children) {
  return [...children.values()].sort((a, b) => collator.compare(a.nickname, b.nickname));
}

export class Grid {
  #table = one("#grid");
  #chooser = /** @type {HTMLSelectElement} */ (one("#chapter"));
  /** @type {Map<string, HTMLElement>} */
  #rows = new Map();
  #slug = "";
  #children;

  /** @param {Map<string, Child>} children */
  constructor(children) {
    this.#children = children;
    this.#chooser.addEventListener("change", () => this.#showChapter());
    this.#showChapter();
  }

  /** @param {Child} child */
  show(child) {
    const row = this.#rows.get(child.id) ?? this.#newRow(child.id);
    showWho(row, child);
    const needs = child.help ? "help" : child.stuck ? "stuck" : "";
    mark(row, "state", needs || (child.here ? "here" : "away"));
    const place = part(row, ".room-place");
    write(place, child.here ? placeName(child.at, this.#slug) : words.away);
    place.title = child.here ? placeName(child.at) : "";
    for (const cell of parts(row, "[data-lesson-id]")) {
      const lesson = cell.dataset.lessonId ?? "";
      const stars = child.work.stars[lesson] ?? 0;
      mark(cell, "stars", String(stars));
      write(cell, stars ? String(stars) : " ");
      cell.toggleAttribute("data-now", child.here && child.at === lesson);
    }
  }

  /** After a child has come, gone or been renamed. */
  arrange() {
    for (const id of this.#rows.keys()) if (!this.#children.has(id)) this.#rows.delete(id);
    const rows = byNickname(this.#children).flatMap(({ id }) => this.#rows.get(id) ?? []);
    setItems(part(this.#table, "tbody"), rows);
  }

  /** After a child has moved to another chapter. */
  followMost() {
    if (this.#wanted() !== this.#slug) whenSteady(this.#table, () => this.#showChapter());
  }

  #wanted() {
    if (this.#chooser.value) return this.#chooser.value;
    const all = [...this.#children.values()];
    const here = all.filter((child) => child.here).map((child) => child.at);
    const counts = new Map([...this.#chooser.options].slice(1).map(({ value }) => [value, 0]));
    for (const slug of (here.length ? here : all.map((child) => child.work.last)).map(slugOf)) {
      if (counts.has(slug)) counts.set(slug, (counts.get(slug) ?? 0) + 1);
    }
    const most = Math.max(...counts.values());
    // In a tie, the chapter on show stays.
    return [this.#slug, ...counts.keys()].find((slug) => counts.get(slug) === most) ?? "";
  }

  #showChapter() {
    const slug = this.#wanted();
    const chapter = chapters.get(slug);
    if (!chapter || slug === this.#slug) return;
    this.#slug = slug;
    write(one("#chapter-title"), chapter.title);
    one("#offer-chapter").dataset.offer = slug;
    const head = part(this.#table, "thead tr");
    const hadFocus = head.contains(document.activeElement);
    const columns = chapter.starred.map((id) => heading(id, chapter.bonus.includes(id)));
    head.replaceChildren(...[...head.children].slice(0, 2), ...columns);
    if (hadFocus) this.#chooser.focus({ preventScroll: true });
    for (const changed of [head, one("#offer-chapter")]) shield(changed);
    for (const [id, row] of this.#rows) this.#addCells(row, id);
    for (const child of this.#children.values()) this.show(child);
  }

  /** @param {string} id */
  #newRow(id) {
    const row = made("row");
    this.#addCells(row, id);
    this.#rows.set(id, row);
    return row;
  }

  /** @param {HTMLElement} row @param {string} child */
  #addCells(row, child) {
    for (const cell of parts(row, "[data-lesson-id]")) cell.remove();
    for (const lessonId of chapters.get(this.#slug)?.starred ?? []) {
      Object.assign(row.appendChild(document.createElement("td")).dataset, { child, lessonId });
    }
  }
}

/** @param {HTMLElement} element @param {string} name @param {string} value */
function mark(element, name, value) {
  if (element.dataset[name] !== value) element.dataset[name] = value;
}

/** @param {string} lessonId @param {boolean} isBonus */
function heading(lessonId, isBonus) {
  const cell = Object.assign(document.createElement("th"), { scope: "col" });
  const button = cell.appendChild(document.createElement("button"));
  button.textContent = String(places.get(lessonId)?.number);
  button.title = placeName(lessonId, slugOf(lessonId));
  button.setAttribute("aria-label", button.title);
  button.dataset.about = lessonId;
  button.toggleAttribute("data-bonus", isBonus);
  return cell;
}

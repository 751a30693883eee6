// The windows over the view: one child, one lesson, and "Are you sure?". News never closes a form.

import { part } from "../lesson/dom.js";
import { filled, placeName, places, words } from "./book.js";
import { onClick, one, write } from "./elements.js";
import { ask } from "./room.js";

/** @typedef {import("./room.js").Child} Child */

/** @param {string} id */
const dialog = (id) => /** @type {HTMLDialogElement} */ (one(`dialog#${id}`));

/** @type {() => unknown} */
let confirmed = () => {};

/** Ask before doing what a button says. @param {HTMLElement} button @param {string} warning @param {() => unknown} act */
export function confirmFirst(button, warning, act) {
  for (const id of ["#sure-title", "#yes"]) write(one(id), button.textContent ?? "");
  write(part(dialog("sure"), "p"), warning);
  confirmed = act;
  dialog("sure").showModal();
}

export function startDialogs() {
  onClick("[data-close]", (button) => button.closest("dialog")?.close());
  onClick("#yes", () => confirmed());
  onClick("[data-about]", ({ dataset: { about = "" } }) => {
    const root = dialog("lesson");
    write(part(root, "h2"), placeName(about));
    write(part(root, ".room-goal"), places.get(about)?.goal ?? "");
    part(root, "[data-offer]").dataset.offer = about;
    part(root, "[data-project]").dataset.project = about;
    root.showModal();
  });
}

export class ChildDialog {
  #root = dialog("child");
  #desk = part(this.#root, ".room-desk");
  #nickname = /** @type {HTMLInputElement} */ (part(this.#root, "input"));
  #problem = part(this.#root, "[role=alert]");
  #id = "";
  #desks;

  /** @param {Map<string, Child>} children @param {import("./desks.js").Desks} desks */
  constructor(children, desks) {
    this.#desks = desks;
    onClick("[data-open]", ({ dataset }) => this.#open(children.get(dataset.open ?? "")));
    onClick("#remove", (button) => {
      const id = this.#id;
      const warning = filled(words.remove, { nickname: children.get(id)?.nickname ?? "" });
      confirmFirst(button, warning, () => {
        this.#root.close();
        return ask("DELETE", `class/${id}`);
      });
    });
    this.#root.addEventListener("close", () => this.#root.open || desks.drop(this.#desk));
    this.#root.addEventListener("submit", (event) => {
      event.preventDefault();
      ask("PATCH", `class/${this.#id}`, { nickname: this.#nickname.value }).then(
        () => this.#root.close(),
        (error) => write(this.#problem, error.message),
      );
    });
  }

  /** @param {Child} child */
  show(child) {
    if (child.id !== this.#id || !this.#root.open) return;
    write(part(this.#root, "h2"), child.nickname);
    write(part(this.#root, ".room-place"), child.here ? placeName(child.at) : words.away);
    write(part(this.#root, ".room-goal"), places.get(child.at)?.goal ?? "");
    this.#desks.show(this.#desk, child);
  }

  /** @param {string} id of a child who has gone */
  drop(id) {
    if (id === this.#id) this.#root.close();
  }

  /** @param {Child} [child] */
  #open(child) {
    if (!child) return;
    this.#id = child.id;
    this.#nickname.value = child.nickname;
    write(this.#problem, "");
    this.#root.showModal();
    this.show(child);
  }
}

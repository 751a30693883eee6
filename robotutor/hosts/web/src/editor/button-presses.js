// The presses of a cell's buttons, less the double taps that would hit a button by accident.

import { isNear, MILLISECONDS } from "../lesson/double-taps.js";

export class ButtonPresses {
  /** @type {{click: MouseEvent, button: HTMLElement} | null} */
  #last = null;
  #root;
  #press;

  /** @param {HTMLElement} root @param {(button: HTMLElement, isRepeat: boolean) => void} press */
  constructor(root, press) {
    this.#root = root;
    this.#press = press;
    root.addEventListener("click", (click) => this.hear(click));
    // A pointer that has been elsewhere in between was aimed anew.
    addEventListener("pointermove", (move) => {
      if (!this.#isNearLast(move)) this.#last = null;
    });
  }

  /** @param {MouseEvent} click */
  hear(click) {
    const button = /** @type {Element} */ (click.target).closest("button");
    if (!button || !this.#root.contains(button)) return;
    const last = this.#last;
    const isSoon = last !== null && click.timeStamp - last.click.timeStamp < MILLISECONDS;
    // A click from the keyboard has no detail, and cannot miss.
    const isRepeat = isSoon && click.detail > 0 && this.#isNearLast(click);
    if (!isRepeat) this.#last = { click, button };
    if (this.#last?.button === button) this.#press(button, isRepeat);
  }

  /** @param {MouseEvent} event */
  #isNearLast(event) {
    return this.#last !== null && isNear(event, this.#last.click);
  }
}

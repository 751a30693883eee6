// Stepping through a run that Python has recorded (see runner/recording.py and html/steps.py).

import { part, parts } from "../lesson/dom.js";

/**
 * `printed` counts letters of the recording's text, and `replay` is a place in its replays.
 * @typedef {{line: number, said: string, variables: string, printed: number, replay: number}} Step
 * @typedef {{steps: Step[], printed: string, replays: string[], hasFailed: boolean}} Recording
 */
/**
 * @typedef {object} Watcher
 * @property {(line: number, isWrong: boolean) => void} light line 0 puts the light out
 * @property {(replay: string) => void} draw "" brings back the picture from before
 */

const MILLISECONDS_TO_LOOK_AGAIN = 40;

export class Stepper {
  /** @type {Recording | null} */
  #recording = null;
  #drawn = "";
  #timer = 0;
  #root;
  #panel;
  #slider;
  #watcher;

  /** @param {HTMLElement} root @param {Watcher} watcher */
  constructor(root, watcher) {
    this.#root = root;
    this.#watcher = watcher;
    this.#panel = part(root, ".rt-stepper");
    this.#slider = /** @type {HTMLInputElement} */ (part(this.#panel, "input"));
    this.#slider.addEventListener("input", () => this.#show());
  }

  get isOpen() {
    return this.#recording !== null;
  }

  /** @param {Recording} recording */
  open(recording) {
    this.#recording = recording;
    this.#slider.max = String(recording.steps.length);
    this.#slider.value = "1";
    this.#root.toggleAttribute("data-stepping", true);
    this.#show();
    part(this.#panel, "[data-move='1']").focus({ preventScroll: true });
  }

  close() {
    if (!this.#recording) return;
    const hadFocus = this.#panel.contains(document.activeElement);
    this.#recording = null;
    this.#root.removeAttribute("data-stepping");
    if (hadFocus) part(this.#root, "[data-do=step]").focus({ preventScroll: true });
    this.#watcher.light(0, false);
    this.#draw("");
  }

  /** @param {number} steps forward, or back if negative */
  move(steps) {
    this.#slider.value = String(this.#slider.valueAsNumber + steps);
    this.#show();
  }

  #show() {
    if (!this.#recording) return;
    const { steps, printed, replays, hasFailed } = this.#recording;
    const index = this.#slider.valueAsNumber - 1;
    const step = steps[index];
    const isLast = index === steps.length - 1;
    this.#root.dataset.stepping = isLast ? "last" : "";
    for (const button of parts(this.#panel, "[data-move]"))
      button.setAttribute("aria-disabled", String(!steps[index + Number(button.dataset.move)]));
    part(this.#panel, ".rt-step-said").innerHTML = step.said;
    part(this.#panel, ".rt-variables").innerHTML = step.variables;
    const output = part(this.#panel, ".rt-printed");
    output.textContent = [...printed].slice(0, step.printed).join("");
    output.scrollTop = output.scrollHeight;
    this.#watcher.light(step.line, isLast && hasFailed);
    this.#draw(replays[step.replay]);
  }

  /** A slider moves faster than Python draws, so only its latest picture is asked for. @param {string} replay */
  #draw(replay) {
    clearTimeout(this.#timer);
    if (replay === this.#drawn) return;
    if (replay && this.#root.closest("[data-pending]")) {
      this.#timer = window.setTimeout(() => this.#draw(replay), MILLISECONDS_TO_LOOK_AGAIN);
    } else {
      this.#drawn = replay;
      this.#watcher.draw(replay);
    }
  }
}

// Running one cell's code, after the earlier cells that it needs, and showing what came of it.

import { part } from "../lesson/dom.js";

/** @typedef {import("./cell.js").Cell} Cell */
/** @typedef {import("./runner.js").Reply} Reply */
/** @typedef {import("./runner.js").Ending} Ending */

/** The endings of a run for which the code is not to blame. */
const NO_FAULT = ["stopped", "left"];

export class CellRuns {
  isRunning = false;
  /** Whether the code that is running has since been taken out of the editor. */
  #isAbandoned = false;
  #cell;
  #runner;

  /** @param {Cell} cell @param {import("./runner.js").Runner} runner */
  constructor(cell, runner) {
    this.#cell = cell;
    this.#runner = runner;
  }

  /**
   * Run the code on screen. It gives null if there is nothing more to show.
   * @param {string} code @param {boolean} isStepped @returns {Promise<Reply | Ending | null>}
   */
  async run(code, isStepped) {
    const { root, feedback, settings } = this.#cell;
    const { words } = settings;
    /** @type {import("./runner.js").Listener} */
    const listener = {
      runs: (progress) => feedback.status(progress || words.running),
      shows: (html) => part(root, ".rt-output").insertAdjacentHTML("beforeend", html),
    };
    /** The earlier cells that have been run for this one, by their places. @type {number[]} */
    const done = [];
    const ask = () =>
      this.#runner.run({ ...this.#request(code), done, isStepped }, this.#cell.save(), listener);
    this.#setRunning(true);
    this.#isAbandoned = false;
    this.#runner.stop();
    /** @type {Reply | Ending | null} */
    let result = await ask();
    while (result && typeof result !== "string" && result.needs !== undefined) {
      /** @type {Cell | undefined} */
      const earlier = this.#cell.earlier[result.needs];
      done.push(result.needs);
      /** @type {boolean | undefined} */
      const hasWorked = await earlier?.run();
      if (this.#isAbandoned) break;
      if (!hasWorked) this.#pointTo(earlier, words.earlierFailed, "wrong");
      result = hasWorked ? await ask() : null;
    }
    this.#setRunning(false);
    if (this.#isAbandoned) return null;
    feedback.status("");
    if (!result) return null;
    this.#tell(result);
    for (const place of done) this.#pointTo(this.#cell.earlier[place], words.ranEarlier, "hint");
    return result;
  }

  /**
   * Run the code that made the cell's lessons, for their sake alone. Nobody has pressed Run, so
   * the child's code in an earlier cell is not run.
   * @param {string} code
   */
  async remake(code) {
    const quiet = { runs() {}, shows() {} };
    const result = await this.#runner.run(this.#request(code), Promise.resolve(), quiet);
    if (typeof result === "string") {
      if (!NO_FAULT.includes(result)) this.#tell(result);
      return false;
    }
    if (result.needs === undefined) {
      this.#tell(result);
      return result.roots.length > 0;
    }
    this.#cell.feedback.show("");
    this.#pointTo(this.#cell.earlier[result.needs], this.#cell.settings.words.needsEarlier, "hint");
    return false;
  }

  stop() {
    if (this.isRunning) this.#runner.stop();
  }

  /** Stop a run whose code is about to go, so that its result is not blamed on the next. */
  abandon() {
    this.#isAbandoned = true;
    this.stop();
    this.#cell.feedback.status("");
  }

  /** @param {string} code @returns {import("./runner.js").Request} */
  #request(code) {
    const { key, seconds, exercise, earlier } = this.#cell.settings;
    const onScreen = this.#cell.earlier.map((cell) => cell?.code ?? null);
    return { code, key, seconds, exercise, earlier, onScreen };
  }

  /** @param {Reply | Ending} result */
  #tell(result) {
    const { feedback, settings, code } = this.#cell;
    if (typeof result === "string") {
      const tone = NO_FAULT.includes(result) ? "hint" : "wrong";
      feedback.say(settings.words[result], tone).dataset.kind = result;
    } else {
      feedback.show(result.said, result.code);
      feedback.review(code ?? "");
    }
  }

  /** Say something of another cell, with its first line and a link to it. @param {Cell | undefined} other @param {string} text @param {string} tone */
  #pointTo(other, text, tone) {
    if (!other) return;
    const note = this.#cell.feedback.add(text, tone);
    const link = note.appendChild(document.createElement("a"));
    other.root.id ||= other.settings.key;
    link.href = `#${other.root.closest("[data-stage] .step")?.id ?? other.root.id}`;
    link.className = "rt-other-cell";
    link.textContent = `${other.code?.trim().split("\n")[0]} …`;
  }

  /** @param {boolean} running */
  #setRunning(running) {
    const { root } = this.#cell;
    this.isRunning = running;
    root.toggleAttribute("data-running", running);
    for (const action of ["run", "step"])
      part(root, `[data-do=${action}]`).setAttribute("aria-disabled", String(running));
    part(root, "[data-do=stop]").setAttribute("aria-disabled", String(!running));
  }
}

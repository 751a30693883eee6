// The page's half of a worker that runs Python. It knows nothing of lessons.

import { settings } from "../settings.js";

/**
 * @typedef {{reply: any} | {news: any} | {patience: number, percent?: number} |
 *   {fault: string, unsupported: boolean}} Report
 */

const SECONDS_TO_LOAD_SCRIPT = 30;

/** The browser cannot run Pyodide at all. */
export class Unsupported extends Error {}

export class PythonWorker {
  ended = false;
  #worker;
  #secondsLeft = 0;
  #watchdog = 0;
  #percent = -1;
  /** @type {{resolve: (reply: any) => void, reject: (error: Error) => void} | null} */
  #asker = null;

  /**
   * Start from the snapshot or, if that fails, cold in a fresh worker.
   * @param {string} script a bundled worker that calls `serve` @param {(news: any) => void} onNews
   */
  static async start(script, onNews = () => {}) {
    /** @param {boolean} cold */
    const attempt = async (cold) => {
      const worker = new PythonWorker(script, onNews);
      await worker.ask({ cold, language: settings.language }, SECONDS_TO_LOAD_SCRIPT);
      return worker;
    };
    return attempt(false).catch((error) => {
      console.warn("Python did not start from its snapshot:", error);
      return attempt(true);
    });
  }

  /** @param {string} script @param {(news: any) => void} onNews */
  constructor(script, onNews) {
    const early = window.robotutorEarlyWorkers ?? {};
    this.#worker =
      early[script] ?? new Worker(new URL(script, import.meta.url), { type: "module" });
    delete early[script];
    this.#worker.onerror = (event) => this.end(new Error(event.message ?? `${script} is missing`));
    this.#worker.onmessage = (/** @type {MessageEvent<Report>} */ { data }) => {
      if ("news" in data) onNews(data.news);
      else if ("patience" in data) this.#bearWith(data.patience, data.percent);
      else if ("fault" in data) this.end(new (data.unsupported ? Unsupported : Error)(data.fault));
      else this.#settled()?.resolve(data.reply);
    };
  }

  /**
   * One question at a time. If no answer comes within `seconds`, the worker is ended.
   * @param {unknown} message @param {number} seconds @returns {Promise<any>}
   */
  ask(message, seconds) {
    return new Promise((resolve, reject) => {
      if (this.ended) throw new Error("The worker has ended.");
      if (this.#asker) throw new Error("The worker has not answered the last question.");
      this.#asker = { resolve, reject };
      this.#secondsLeft = seconds;
      // Counted second by second, so that time for which the device sleeps does not count.
      this.#watchdog = window.setInterval(() => {
        this.#secondsLeft -= 1;
        if (this.#secondsLeft <= 0) this.end(new Error("The worker does not answer."));
      }, 1000);
      this.#worker.postMessage(message);
    });
  }

  end(reason = new Error("The worker was stopped.")) {
    this.ended = true;
    this.#worker.terminate();
    this.#settled()?.reject(reason);
  }

  /** @param {number} seconds @param {number} [percent] of Python's download */
  #bearWith(seconds, percent) {
    this.#secondsLeft = seconds;
    if (percent === undefined || percent === this.#percent) return;
    this.#percent = percent;
    document.dispatchEvent(new CustomEvent("rt-download", { detail: percent }));
  }

  #settled() {
    const asker = this.#asker;
    this.#asker = null;
    clearInterval(this.#watchdog);
    return asker;
  }
}

// The page's half of a worker that runs Python. It knows nothing of lessons.

import { settings } from "../settings.js";

/**
 * @typedef {{reply: any} | {news: any} | {patience: number, percent?: number} |
 *   {fault: string, unsupported: boolean}} Report
 */

const SECONDS_TO_LOAD_SCRIPT = 30;

/** The browser cannot run Pyodide at all. */
export class Unsupported extends Error {}

/** The worker was ended because the reader has left the page. Nothing was wrong with it. */
export class PageLeft extends Error {}

/** @type {Set<PythonWorker>} */
const running = new Set();
/** Settles when the reader is on the page. @type {Promise<unknown>} */
let readerIsHere = Promise.resolve();

// The back-forward cache would keep the workers of every page left, at over 100 MB each.
addEventListener("pagehide", () => {
  readerIsHere = new Promise((resolve) => addEventListener("pageshow", resolve, { once: true }));
  for (const worker of running) if (!worker.holdsWork) worker.end(new PageLeft());
});

export class PythonWorker {
  /** Whether it has work that is stored nowhere else, and so is kept when the page is left. */
  holdsWork = false;
  /** @type {Error?} */
  #whyEnded = null;
  #worker;
  #secondsLeft = 0;
  #watchdog = 0;
  #percent = -1;
  /** @type {{resolve: (reply: any) => void, reject: (error: Error) => void} | null} */
  #asker = null;

  /**
   * Start from the snapshot or, if that fails, cold in a fresh worker. If the page is left
   * meanwhile, start again on the reader's return.
   * @param {string} script a bundled worker that calls `serve` @param {(news: any) => void} onNews
   */
  static async start(script, onNews = () => {}) {
    /** @param {boolean} cold @returns {Promise<PythonWorker>} */
    const attempt = async (cold) => {
      await readerIsHere;
      const worker = new PythonWorker(script, onNews);
      try {
        await worker.ask({ cold, language: settings.language }, SECONDS_TO_LOAD_SCRIPT);
        return worker;
      } catch (error) {
        if (error instanceof PageLeft) return attempt(cold);
        throw error;
      }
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
    running.add(this);
    this.#worker.onerror = (event) => this.end(new Error(event.message ?? `${script} is missing`));
    this.#worker.onmessage = (/** @type {MessageEvent<Report>} */ { data }) => {
      if ("news" in data) onNews(data.news);
      else if ("patience" in data) this.bearWith(data.patience, data.percent);
      else if ("fault" in data) this.end(new (data.unsupported ? Unsupported : Error)(data.fault));
      else this.#settled()?.resolve(data.reply);
    };
  }

  get ended() {
    return Boolean(this.#whyEnded);
  }

  /**
   * One question at a time. If no answer comes within `seconds`, the worker is ended.
   * @param {unknown} message @param {number} seconds @returns {Promise<any>}
   */
  ask(message, seconds) {
    return new Promise((resolve, reject) => {
      if (this.#whyEnded) throw this.#whyEnded;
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
    this.#whyEnded ??= reason;
    running.delete(this);
    this.#worker.terminate();
    this.#settled()?.reject(reason);
  }

  /** Wait this much longer. @param {number} seconds @param {number} [percent] of Python's download */
  bearWith(seconds, percent) {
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

// Runs one cell at a time, and ends the worker when the code will not end.

import { PythonWorker } from "../python/worker.js";

/** @typedef {{code: string, seconds: number, exercise?: string, earlier?: string[]}} Request */
/** @typedef {{code: string, said: string, line: number | null, report: string | null}} Reply */
/** @typedef {{started: () => void, shows: (html: string) => void}} Listener */
/** @typedef {"stopped" | "tooLong" | "crashed" | "cannotLoad"} Ending */

// Python minds the limit itself and names the line. This is for code that never lets it look.
const SECONDS_OF_GRACE = 1;
const SECONDS_TO_LOAD_MODULES = 300;

export class Runner {
  /** @type {Promise<PythonWorker> | null} */
  #worker = null;
  /** @type {{hear: (news: any) => void, end: (ending: Ending) => void} | null} */
  #current = null;

  /** Start Python ahead of need. */
  warm() {
    if (!this.#worker) {
      this.#worker = PythonWorker.start("code-worker.js", (news) => this.#current?.hear(news));
      this.#worker.catch(() => {
        this.#worker = null;
      });
    }
    return this.#worker;
  }

  stop() {
    this.#current?.end("stopped");
  }

  /** End the worker, and with it the names that the cells have made. */
  forget() {
    this.stop();
    this.#worker?.then(
      (worker) => worker.end(),
      () => {},
    );
    this.#worker = null;
  }

  /**
   * Whatever was running is stopped first. `saved` settles once the code is safe.
   * @param {Request} request @param {Promise<unknown>} saved @param {Listener} listener
   * @returns {Promise<Reply | Ending>}
   */
  run(request, saved, listener) {
    this.stop();
    return new Promise((resolve) => {
      let timer = 0;
      /** @type {PythonWorker | undefined} */
      let asked;
      const current = {
        /** @param {{started?: true, html: string}} news */
        hear(news) {
          if (!news.started) return listener.shows(news.html);
          const limit = (request.seconds + SECONDS_OF_GRACE) * 1000;
          timer = window.setTimeout(() => current.end("tooLong"), limit);
          listener.started();
        },
        /** @param {Reply | Ending} result */
        end: (result) => {
          if (this.#current !== current) return;
          this.#current = null;
          clearTimeout(timer);
          if (asked && typeof result === "string") this.#discard(asked);
          resolve(result);
        },
      };
      this.#current = current;
      Promise.all([this.#ready(), saved]).then(
        ([worker]) => {
          if (this.#current !== current) return;
          asked = worker;
          worker
            .ask(request, SECONDS_TO_LOAD_MODULES + request.seconds)
            .then(current.end, () => current.end("crashed"));
        },
        () => current.end("cannotLoad"),
      );
    });
  }

  async #ready() {
    const worker = await this.warm();
    if (!worker.ended) return worker;
    this.#discard(worker);
    return this.warm();
  }

  /** @param {PythonWorker} worker */
  #discard(worker) {
    worker.end();
    this.#worker = null;
  }
}

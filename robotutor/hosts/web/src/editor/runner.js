// Gives the code worker one piece of work at a time, and ends it when the code will not end.

import { PageLeft, PythonWorker } from "../python/worker.js";
import { Session } from "../session.js";
import { Storage } from "../storage.js";

/**
 * hosts/page/code_session.py reads the one and writes the other.
 * @typedef {{code: string, key: string, seconds: number, exercise?: string, earlier?: string[],
 *   onScreen: (string | null)[], done?: number[], isStepped?: boolean}} Request
 * @typedef {{code: string, said: string, roots: string[], hasFailed: boolean, line: number | null,
 *   report: string | null, recording: import("./stepper.js").Recording | null, needs?: number}} Reply
 */
/** @typedef {{runs: (progress: string) => void, shows: (html: string) => void}} Listener */
/** @typedef {"stopped" | "left" | "tooLong" | "crashed" | "cannotLoad"} Ending */

// Python minds the limit itself and names the line. This is for code that never lets it look,
// and so sends no heartbeat.
const SECONDS_OF_GRACE = 1;
const SECONDS_TO_LOAD_MODULES = 300;
const SECONDS_TO_ANSWER = 8;

/** The code worker could not be started. */
export class CannotStart extends Error {}

export class Runner {
  /** @type {Promise<PythonWorker> | null} */
  #worker = null;
  /** How to end each run that is waiting or under way. @type {Set<(ending: Ending) => void>} */
  #runs = new Set();
  /** @type {(news: {progress?: string, html: string}) => void} */
  #hear = () => {};
  /** Settles when all the work so far is done. @type {Promise<unknown>} */
  #done = Promise.resolve();
  /** @type {WeakMap<PythonWorker, Session>} */
  #sessions = new WeakMap();
  // To the lessons' worker, this one's writes look like another tab's.
  #storage = new Storage();

  get canSave() {
    return this.#storage.canSave;
  }

  /** Start Python ahead of need. */
  warm() {
    if (!this.#worker) {
      this.#worker = PythonWorker.start("code-worker.js", (news) => this.#hear(news));
      this.#worker.catch(() => {
        this.#worker = null;
      });
    }
    return this.#worker;
  }

  stop() {
    for (const end of this.#runs) end("stopped");
  }

  /** End the worker, and with it the names and lessons that the cells have made. */
  forget() {
    this.stop();
    this.#worker?.then(
      (worker) => worker.end(),
      () => {},
    );
    this.#worker = null;
  }

  /**
   * Run a cell, after any other work. `saved` settles once the code is safe.
   * @param {Request} request @param {Promise<unknown>} saved @param {Listener} listener
   * @returns {Promise<Reply | Ending>}
   */
  run(request, saved, listener) {
    const before = this.#done;
    /** @type {Promise<Reply | Ending>} */
    const ended = new Promise((resolve) => {
      let timer = 0;
      /** @type {PythonWorker | undefined} */
      let asked;
      /** @param {Reply | Ending} result */
      const end = (result) => {
        if (!this.#runs.delete(end)) return;
        clearTimeout(timer);
        if (asked && typeof result === "string") this.#discard(asked);
        resolve(result);
      };
      this.#runs.add(end);
      Promise.all([before.then(() => this.#ready()), saved]).then(
        ([worker]) => {
          if (!this.#runs.has(end)) return;
          asked = worker;
          this.#hear = (news) => {
            if (news.progress === undefined) return listener.shows(news.html);
            clearTimeout(timer);
            worker.bearWith(SECONDS_TO_LOAD_MODULES + request.seconds);
            timer = window.setTimeout(end, (request.seconds + SECONDS_OF_GRACE) * 1000, "tooLong");
            listener.runs(news.progress);
          };
          worker
            .ask(request, SECONDS_TO_LOAD_MODULES + request.seconds)
            .then(end, (error) => end(error instanceof PageLeft ? "left" : "crashed"));
        },
        () => end("cannotLoad"),
      );
    });
    this.#done = Promise.all([before, ended]);
    return ended;
  }

  /**
   * Work with the lessons that cells have made, after any other work.
   * @template T @param {(session: Session) => T | Promise<T>} work @returns {Promise<T>}
   */
  withLessons(work) {
    const result = this.#done.then(async () => {
      const worker = await this.#ready().catch(() => {
        throw new CannotStart();
      });
      let session = this.#sessions.get(worker);
      if (!session) {
        session = new Session(worker, this.#storage, SECONDS_TO_ANSWER);
        this.#sessions.set(worker, session);
        this.#storage.startAfresh();
      }
      return work(session);
    });
    this.#done = result.catch(() => {});
    return result;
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

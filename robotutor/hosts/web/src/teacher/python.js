// A Python worker of the teacher's view. It starts when first asked, and again after it has ended.

import { PythonWorker } from "../python/worker.js";
import { settings } from "../settings.js";

const SECONDS_TO_ANSWER = 60;

export class Python {
  /** @type {PythonWorker?} */
  #worker = null;
  /** @type {Promise<unknown>} */
  #last = Promise.resolve();
  #firstCalls;

  /** @param {() => unknown[][]} firstCalls what a new worker must be told before anything else */
  constructor(firstCalls = () => []) {
    this.#firstCalls = firstCalls;
  }

  /**
   * Call a method of RoomView, after any calls that are waiting.
   * @param {unknown[]} call the method's name and its arguments @returns {Promise<any>}
   */
  ask(call, seconds = SECONDS_TO_ANSWER) {
    const answer = this.#last.then(async () => answerOf(await this.#started(), call, seconds));
    this.#last = answer.catch(() => {});
    return answer;
  }

  async #started() {
    if (this.#worker && !this.#worker.ended) return this.#worker;
    const worker = await PythonWorker.start("teacher.worker.js");
    try {
      for (const call of [["add_chapters", settings.chapters], ...this.#firstCalls()]) {
        await answerOf(worker, call, SECONDS_TO_ANSWER);
      }
    } catch (error) {
      worker.end();
      throw error;
    }
    this.#worker = worker;
    return worker;
  }
}

/** @param {PythonWorker} worker @param {unknown[]} call @param {number} seconds */
async function answerOf(worker, call, seconds) {
  // A worker may ask for more time whenever it imports, so the limit is kept here as well.
  const limit = setTimeout(() => worker.end(), 1000 * seconds);
  try {
    const { result, fault } = JSON.parse(await worker.ask(JSON.stringify(call), seconds));
    if (fault) throw new Error(fault);
    return result;
  } finally {
    clearTimeout(limit);
  }
}

// Carries texts between a tournament's director, in the lessons' worker, and the bots' workers.
// The director decides everything, time limits too; see tournament/browser_pool.py.

import { PageLeft, PythonWorker } from "../python/worker.js";

/** @typedef {import("../host.js").Host} Host */
/** @typedef {import("../lesson/lesson.js").Lesson} Lesson */
/** A worker's number, and a text; or null for its end. @typedef {[number, string | null]} Note */

const EXCHANGE = "robotutor.tournament.browser_pool:exchange";
const MILLISECONDS_BETWEEN_DRAWINGS = 400;

class Crew {
  /** @type {Note[]} */
  heard = [];
  /** Called when a worker has done all that it was asked. */
  onIdle = () => {};
  /** @type {Map<number, {started: Promise<PythonWorker>, idle: Promise<unknown>}>} */
  #workers = new Map();

  /** @param {number} number @param {string} text */
  send(number, text) {
    const worker = this.#workers.get(number) ?? this.#start(number);
    worker.idle = worker.idle
      .then(async () => (await worker.started).ask(text, Number.POSITIVE_INFINITY))
      .catch((error) => error instanceof PageLeft || this.heard.push([number, null]))
      .then(() => this.onIdle());
  }

  /** @param {number} number */
  end(number) {
    this.#workers.get(number)?.started.then(
      (worker) => worker.end(),
      () => {},
    );
    this.#workers.delete(number);
  }

  endAll() {
    for (const number of this.#workers.keys()) this.end(number);
  }

  /** @param {number} number */
  #start(number) {
    const started = PythonWorker.start("bots.worker.js", (text) => this.heard.push([number, text]));
    const worker = { started, idle: /** @type {Promise<unknown>} */ (Promise.resolve()) };
    this.#workers.set(number, worker);
    return worker;
  }
}

/** A tournament is running for as long as it offers Stop. @param {Host} host @param {Lesson} lesson */
export function relay(host, lesson) {
  const root = /** @type {HTMLElement} */ (document.getElementById(lesson.id));
  const isRunning = () => !lesson.failed && Boolean(root.querySelector("[data-button=stop]"));
  let carrying = false;
  const look = async () => {
    if (carrying || !isRunning()) return;
    carrying = true;
    const crew = new Crew();
    try {
      await carry(host, lesson, crew, isRunning);
    } catch (error) {
      console.error(`${lesson.id}:`, error);
      lesson.fail("stopped");
    } finally {
      crew.endAll();
      carrying = false;
    }
  };
  // The bots' workers end with the page, which must not count against the bots.
  addEventListener("pagehide", () => {
    if (isRunning()) host.send(lesson, { kind: "Press", button: "stop" });
  });
  new MutationObserver(look).observe(root, { childList: true, attributes: true, subtree: true });
  look();
}

/** @param {Host} host @param {Lesson} lesson @param {Crew} crew @param {() => boolean} isRunning */
async function carry(host, lesson, crew, isRunning) {
  let drawn = 0;
  while (isRunning()) {
    const news = new Promise((resolve) => {
      crew.onIdle = () => resolve(null);
      setTimeout(resolve, MILLISECONDS_BETWEEN_DRAWINGS);
    });
    /** @type {Note[]} */
    const orders = await host.call(EXCHANGE, [crew.heard.splice(0)]);
    for (const [number, text] of orders) {
      if (text === null) crew.end(number);
      else crew.send(number, text);
    }
    if (performance.now() - drawn >= MILLISECONDS_BETWEEN_DRAWINGS) {
      drawn = performance.now();
      host.tick(lesson);
    }
    await news;
  }
}

// One running Python and the lessons open in it. Its other half is hosts/page/session.py.

import { PageLeft, PythonWorker } from "./python/worker.js";
import { settings } from "./settings.js";
import { dropNote, waitingNotes } from "./unsent-code.js";

export const DRAFTS = "robotutor.hosts.page.drafts";

// Presenters work in small pieces, so a worker that is silent for this long is stuck or dead.
const SECONDS_TO_ANSWER = 15;

/** An exception in Python. The worker itself is still well. */
export class Fault extends Error {}

/** A fault that came of a failed download. */
export class CannotLoad extends Fault {}

export class Session {
  /** The ids of the lessons that are open in this worker. @type {Set<string>} */
  open = new Set();
  /** Those of them that are no child's, such as a tournament. @type {Set<string>} */
  shared = new Set();
  /** Who was playing, and on which edition of the drafts, at the last request. */
  playing = "";
  #worker;
  #storage;
  #seconds;

  /**
   * @param {import("./storage.js").Storage} storage
   * @param {(news: {lesson: string, beat: import("./lesson/view.js").Ahead}) => void} showAhead
   * @returns {Promise<Session>}
   */
  static async start(storage, showAhead) {
    const worker = PythonWorker.start("lessons.worker.js", (news) => showAhead(JSON.parse(news)));
    const session = new Session(await worker, storage);
    storage.startAfresh();
    try {
      if (settings.chapters.length) await session.run("add_chapters", settings.chapters);
      await session.#saveUnsentCode();
    } catch (error) {
      if (error instanceof PageLeft) return Session.start(storage, showAhead);
      session.#worker.end();
      throw error;
    }
    return session;
  }

  /**
   * @param {PythonWorker} worker @param {import("./storage.js").Storage} storage
   * @param {number} seconds how long the worker may take to answer
   */
  constructor(worker, storage, seconds = SECONDS_TO_ANSWER) {
    this.#seconds = seconds;
    this.#worker = worker;
    this.#storage = storage;
  }

  get ended() {
    return this.#worker.ended;
  }

  /** Keep this Python when the page is left, as it has work that is stored nowhere else. */
  holdWork() {
    this.#worker.holdsWork = true;
  }

  async #saveUnsentCode() {
    for (const note of waitingNotes()) {
      const { key, code, author, before } = note;
      try {
        await this.run("call", `${DRAFTS}:keep_code`, [key, code, author, before]);
      } catch (error) {
        if (!(error instanceof Fault)) throw error;
        console.error(error.message); // the lessons must start all the same
      }
      dropNote(note);
    }
  }

  /**
   * Call a method of the Python session, and save what it wrote.
   * @param {[string, ...unknown[]]} call @returns {Promise<any>}
   */
  async run(...call) {
    const storage = this.#storage;
    const request = { do: call, stored: storage.takeChanges(), canSave: storage.canSave };
    const reply = JSON.parse(await this.#worker.ask(JSON.stringify(request), this.#seconds));
    this.playing = JSON.stringify(reply.playing);
    /** @type {import("./storage.js").Write[]} */
    const writes = reply.writes;
    const crossed = writes.filter((write) => !storage.write(write));
    for (const { key, text, before } of crossed) await this.run("write_again", key, text, before);
    if ("fault" in reply) throw new (reply.cannotLoad ? CannotLoad : Fault)(reply.fault);
    return reply.result;
  }
}

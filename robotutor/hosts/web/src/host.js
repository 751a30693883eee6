// Keeps a page's lessons alive: one worker, one request at a time, and the child's inputs first.

import { outdates } from "./lesson/inputs.js";
import { Opening } from "./lesson/opening.js";
import { PageLeft, Unsupported } from "./python/worker.js";
import { CannotLoad, DRAFTS, Fault, Session } from "./session.js";
import { Storage } from "./storage.js";
import { dropNote, keepNote, stillWaiting } from "./unsent-code.js";

/** @typedef {import("./lesson/lesson.js").Lesson} Lesson */
/** @typedef {import("./lesson/inputs.js").Input} Input */
/**
 * @typedef {object} Job
 * @property {(session: Session) => Promise<unknown>} run
 * @property {(error: unknown) => void} fail
 * @property {Lesson} [lesson]
 * @property {Input} [input]
 * @property {boolean} [retried]
 */

export class Host {
  /** @type {Lesson[]} */
  lessons = [];
  storage = new Storage();
  /** @type {Job[]} */
  #jobs = [];
  /** Lessons that owe a Tick, in turn. @type {Set<Lesson>} */
  #thinking = new Set();
  /** Lessons to draw again, as the storage may have changed. @type {Set<Lesson>} */
  #stale = new Set();
  /** Lessons that show the stars won, or the prizes chosen, in others. @type {Set<Lesson>} */
  #showingStars = new Set();
  /** @type {Promise<Session> | null} */
  #session = null;
  /** @type {Promise<void> | null} */
  #working = null;
  /** The session's `playing` when the lessons were opened. It outlasts a worker. */
  #openedFor = "";

  /** Python can start before the page has been read to its end. */
  startPython() {
    this.#session ??= Session.start(this.storage, ({ lesson, beat }) =>
      this.lessons.find(({ id }) => id === lesson)?.showAhead(beat),
    );
    this.#session.catch(() => {}); // whoever needs the session reports it
    return this.#session;
  }

  /**
   * @param {Lesson} lesson @param {Input} input
   * @param {boolean} [isRepeat] whether it is a double tap's second half, which acts only if the
   *   answer to the first leaves its control the same
   */
  send(lesson, input, isRepeat) {
    if (lesson.failed || this.#answerFromOpening(lesson, input, isRepeat)) return;
    const last = this.#jobs.at(-1);
    if (last?.lesson === lesson && outdates(input, last.input)) this.#jobs.pop();
    this.#jobs.push(this.#jobFor(lesson, input, isRepeat));
    lesson.awaitAnswer();
    this.work();
  }

  /** Let a lesson answer from its stored opening, if it has one. @param {Lesson} lesson */
  async loadOpening(lesson) {
    lesson.opening = await Opening.load(lesson.id, this.storage);
    const resumed = lesson.opening?.resume();
    if (resumed) lesson.show(resumed, true);
    if (lesson.opening) lesson.markReady(true);
  }

  /**
   * Whether the input has been dealt with. Once one has had to wait, so must all that follow.
   * @param {Lesson} lesson @param {Input} input @param {boolean} [isRepeat]
   */
  #answerFromOpening(lesson, input, isRepeat) {
    const { opening } = lesson;
    if (!opening) return false;
    if (isRepeat && !lesson.canRepeat(input)) return true;
    const mustWait = lesson.isWaiting || !opening.fits;
    const update = mustWait ? null : opening.answer(input);
    if (update) {
      lesson.noteAim(input);
      lesson.show(update, this.storage.canSave, input);
    } else {
      lesson.markReady(false);
    }
    return Boolean(update);
  }

  /**
   * Open a lesson in Python. It is given the taps that were answered from its stored opening,
   * and any that come meanwhile, while the page stays as it is.
   * @param {Session} session @param {Lesson} lesson
   */
  async #open(session, lesson) {
    const { id } = lesson;
    const opening = lesson.opening?.fits ? lesson.opening : null;
    const first = await session.run("open", id, lesson.address, lesson.seed);
    const updates = [first];
    try {
      opening?.beginHandOver();
      while (opening?.owed.length) {
        updates.push(await session.run("handle", id, opening.owed[0]));
        opening.paid();
      }
    } catch (error) {
      if (!(error instanceof PageLeft)) lesson.opening = null;
      throw error;
    }
    lesson.opening = null;
    session.open.add(id);
    if (first.isShared) session.shared.add(id);
    if (first.showsStars) this.#showingStars.add(lesson);
    if (!opening) return lesson.show(first, this.storage.canSave);
    for (const update of updates) lesson.catchUp(update);
    lesson.markReady(true);
  }

  /** @param {Lesson} lesson */
  tick(lesson) {
    if (lesson.failed) return;
    this.#thinking.add(lesson);
    this.work();
  }

  /** @param {string} name "module:function" @param {unknown[]} values @returns {Promise<any>} */
  call(name, values) {
    return this.#inTurn((session) => session.run("call", name, values));
  }

  /** Gives a warning if it cannot be saved. @param {import("./unsent-code.js").Note} note */
  saveCode(note) {
    const isNoted = keepNote(note);
    return this.#inTurn(async (session) => {
      const unsent = isNoted ? stillWaiting(note) : note;
      if (!unsent) return "";
      const { key, code, author, before } = unsent;
      const warning = await session.run("call", `${DRAFTS}:keep_code`, [key, code, author, before]);
      dropNote(note);
      return warning;
    });
  }

  /** @param {(session: Session) => Promise<any>} work @returns {Promise<any>} */
  #inTurn(work) {
    return new Promise((resolve, fail) => {
      this.#jobs.push({ run: (session) => work(session).then(resolve), fail });
      this.work();
    });
  }

  /** The storage has changed: there may be new stars, other drafts or another child. */
  refresh() {
    this.#stale = new Set(this.lessons.filter((lesson) => lesson.atRest));
    this.#jobs.push({ run: (session) => session.run("catch_up"), fail: console.error });
    this.work();
  }

  retry() {
    for (const lesson of this.lessons) lesson.revive();
    this.work();
  }

  /** Settles when all that waits has been done, whoever set it going. */
  work() {
    this.#working ??= this.#workThrough();
    return this.#working;
  }

  async #workThrough() {
    try {
      let more = true;
      while (more) more = await this.#doNext(await this.startPython());
    } catch (error) {
      this.#cannotStart(error);
    } finally {
      this.#working = null;
    }
    // An input may have come between the last look and now.
    if (this.#jobs.length || this.#thinking.size) this.work();
  }

  /** Whether there was anything to do. @param {Session} session */
  async #doNext(session) {
    // Inputs that wait were meant for the lessons that are in view, so those answer them first.
    this.#openedFor ||= session.playing;
    const hasChanged = session.playing && session.playing !== this.#openedFor;
    if (hasChanged && !this.#jobs.length) this.#reopen(session);
    const job = this.#jobs.shift() ?? this.#chore(session);
    if (!job) return false;
    try {
      await job.run(session);
    } catch (error) {
      if (session.ended) this.#session = null;
      if (error instanceof PageLeft) {
        this.#jobs.unshift(job);
      } else if (session.ended && !job.retried) {
        // The worker may have died of something else, so a job gets a second chance in a new one.
        console.warn("Python has stopped, and starts again:", error);
        this.#jobs.unshift({ ...job, retried: true });
      } else {
        if (job.lesson) session.open.delete(job.lesson.id);
        job.fail(error);
      }
    }
    if (job.lesson && !this.#jobs.some(({ lesson }) => lesson === job.lesson))
      job.lesson.answered();
    return true;
  }

  /** Have the child's lessons opened afresh. @param {Session} session @param {string[]} kept */
  #reopen(session, ...kept) {
    this.#openedFor = session.playing;
    session.open = new Set([...session.shared, ...kept].filter((id) => session.open.has(id)));
    // A kept lesson has made the change, so what was typed in it has been used.
    for (const lesson of this.lessons)
      if (!session.open.has(lesson.id) || kept.includes(lesson.id)) lesson.clearFields();
    document.dispatchEvent(new Event("rt-reopened"));
  }

  /** What is done while no input waits. @param {Session} session */
  #chore(session) {
    const closed = this.lessons.filter(({ id, failed }) => !failed && !session.open.has(id));
    if (closed.length) {
      return this.#jobFor(closed.find((lesson) => lesson.wanted) ?? closed[0]);
    }
    const [stale] = this.#stale;
    if (this.#stale.delete(stale)) return this.#jobFor(stale);
    const [thinker] = this.#thinking;
    return thinker ? this.#jobFor(thinker, { kind: "Tick" }) : null;
  }

  /**
   * With no input, it draws the lesson as it stands.
   * @param {Lesson} lesson @param {Input} [input] @param {boolean} [isRepeat] @returns {Job}
   */
  #jobFor(lesson, input, isRepeat) {
    /** @param {Session} session */
    const run = async (session) => {
      if (input && isRepeat && !lesson.canRepeat(input)) return;
      const { id } = lesson;
      this.#thinking.delete(lesson);
      const wasOpen = session.open.has(id);
      if (!wasOpen) await this.#open(session, lesson);
      if (!wasOpen && !input) return;
      if (input) lesson.noteAim(input);
      if (input && session.shared.has(id)) session.holdWork();
      const update = await (input ? session.run("handle", id, input) : session.run("refresh", id));
      lesson.show(update, this.storage.canSave, input);
      if (input && (update.solved || this.#showingStars.has(lesson))) {
        for (const other of this.#showingStars) if (other !== lesson) this.#stale.add(other);
      }
      if (update.reopenOthers) this.#reopen(session, id);
    };
    /** @param {unknown} error */
    const fail = (error) => {
      console.error(`${lesson.id}:`, error instanceof Fault ? error.message : error);
      this.#jobs = this.#jobs.filter((job) => job.lesson !== lesson);
      this.#thinking.delete(lesson);
      this.#stale.delete(lesson);
      lesson.fail(error instanceof CannotLoad ? "cannotLoad" : "stopped");
    };
    return { lesson, input, run, fail };
  }

  /** @param {unknown} error */
  #cannotStart(error) {
    console.warn("Python cannot start:", error);
    this.#session = null;
    this.#thinking.clear();
    for (const job of this.#jobs.splice(0)) if (!job.lesson) job.fail(error);
    const reason = error instanceof Unsupported ? "oldBrowser" : "cannotLoad";
    for (const lesson of this.lessons) lesson.fail(reason);
  }
}

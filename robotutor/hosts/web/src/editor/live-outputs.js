// The lessons that one cell makes, as `explore` does. Its other half is hosts/page/cell_lessons.py.

import { parts } from "../lesson/dom.js";
import { outdates } from "../lesson/inputs.js";
import { Lesson } from "../lesson/lesson.js";
import { PageLeft } from "../python/worker.js";
import { Fault } from "../session.js";
import { CannotStart } from "./runner.js";

/** @typedef {import("../lesson/inputs.js").Input} Input */
/** With no input, a job only wakes its lesson. @typedef {{lesson: Lesson, input?: Input, isRepeat?: boolean}} Job */

export class LiveOutputs {
  /** @type {Lesson[]} */
  #lessons = [];
  /** @type {Job[]} */
  #jobs = [];
  /** The code that made them, which may no longer be the editor's. */
  #code = "";
  /** Whether that code has only just run, so that they need no more than opening. */
  #isFresh = false;
  #working = false;
  #holder;
  #runner;
  #remake;
  #words;

  /**
   * @param {HTMLElement} holder @param {import("./runner.js").Runner} runner
   * @param {(code: string) => Promise<boolean>} remake runs code again, and tells if that went well
   * @param {Record<string, string>} words
   */
  constructor(holder, runner, remake, words) {
    this.#holder = holder;
    this.#runner = runner;
    this.#remake = remake;
    this.#words = words;
  }

  /** Take on the stored frames in the holder. Their code runs when one is touched. @param {string} code */
  adopt(code) {
    this.#code = code;
    this.#isFresh = false;
    this.#jobs = [];
    for (const old of this.#lessons) old.stop();
    this.#lessons = parts(this.#holder, "[data-output]").map((root) => {
      const lesson = new Lesson(root, this);
      for (const touch of ["pointerdown", "focusin"]) {
        root.addEventListener(touch, () => root.matches("[data-ready]") || this.#add({ lesson }));
      }
      return lesson;
    });
    for (const lesson of this.#lessons) lesson.listen();
    if (this.#lessons.length) this.#holder.dataset.used = "";
  }

  /** Show other lessons, or none. @param {string} markup @param {string} code @param {boolean} hasRun */
  show(markup, code, hasRun) {
    this.#holder.innerHTML = markup;
    this.adopt(code);
    this.#isFresh = hasRun;
    if (hasRun) for (const lesson of this.#lessons) this.#add({ lesson });
  }

  /** @param {string} [code] */
  isMadeBy(code) {
    return code === this.#code;
  }

  /** Give an input to the first lesson. @param {Input} input */
  give(input) {
    if (this.#lessons.length) this.send(this.#lessons[0], input);
  }

  /** @param {MouseEvent} click one that came before this script did */
  hear(click) {
    for (const lesson of this.#lessons) lesson.hear(click);
  }

  /** @param {Lesson} lesson @param {Input} input @param {boolean} [isRepeat] */
  send(lesson, input, isRepeat) {
    const last = this.#jobs.at(-1);
    if (last?.lesson === lesson && outdates(input, last.input)) this.#jobs.pop();
    this.#add({ lesson, input, isRepeat });
  }

  /** @param {Lesson} lesson */
  tick(lesson) {
    if (!this.#jobs.some((job) => job.lesson === lesson)) {
      this.#jobs.push({ lesson, input: { kind: "Tick" } });
      this.#work();
    }
  }

  retry() {
    for (const lesson of this.#lessons) lesson.revive();
    for (const lesson of this.#lessons) this.#add({ lesson });
  }

  /** @param {Job} job */
  #add(job) {
    if (job.lesson.failed || !this.#lessons.includes(job.lesson)) return;
    this.#jobs.push(job);
    job.lesson.awaitAnswer();
    this.#work();
  }

  async #work() {
    if (this.#working) return;
    this.#working = true;
    for (let job = this.#jobs.shift(); job; job = this.#jobs.shift()) {
      const { lesson } = job;
      await this.#do(job).catch((error) => this.#giveUp(lesson, error));
      if (!this.#jobs.some((other) => other.lesson === lesson)) lesson.answered();
    }
    this.#working = false;
  }

  /** @param {Job} job */
  async #do({ lesson, input, isRepeat }) {
    const runner = this.#runner;
    const isOpen = () => runner.withLessons((session) => session.open.has(lesson.id));
    if (this.#isFresh || !(await isOpen()) || !lesson.hasShown) {
      // A film does not start the code again by itself, after its worker has been ended.
      if (input?.kind === "Tick" || !(await this.#openAll())) return this.#drop();
    }
    if (!input || (isRepeat && !lesson.canRepeat(input))) return;
    lesson.noteAim(input);
    await runner.withLessons(async (session) => {
      lesson.show(await session.run("handle", lesson.id, input), runner.canSave, input);
    });
  }

  /** Whether they could be opened. */
  async #openAll() {
    const lessons = this.#lessons;
    const areMade = this.#isFresh || (await this.#remake(this.#code));
    if (lessons !== this.#lessons) return false;
    this.#isFresh = false;
    if (!areMade) return false;
    await this.#runner.withLessons(async (session) => {
      for (const lesson of lessons) {
        const first = await session.run("open", lesson.id, lesson.address, lesson.seed);
        session.open.add(lesson.id);
        lesson.show(first, this.#runner.canSave);
      }
    });
    return true;
  }

  /** Forget the inputs that wait, unless they are for newer lessons. */
  #drop() {
    if (this.#isFresh) return;
    this.#jobs = [];
    for (const lesson of this.#lessons) lesson.stop();
  }

  /** @param {Lesson} lesson @param {unknown} error */
  #giveUp(lesson, error) {
    this.#drop();
    if (error instanceof Fault) {
      console.error(`${lesson.id}:`, error.message);
      lesson.fail("stopped");
    } else if (!(error instanceof PageLeft)) {
      lesson.warn(error instanceof CannotStart ? this.#words.cannotLoad : this.#words.hung);
    }
  }
}

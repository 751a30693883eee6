// One editable cell: its editor, its buttons and what is shown under it.

import { part } from "../lesson/dom.js";
import { DRAFTS } from "../session.js";
import { Editor } from "./editor.js";
import { LiveOutputs } from "./live-outputs.js";

/**
 * @typedef {object} Settings written by hosts/html/code_cells.py
 * @property {string} key
 * @property {string} starter
 * @property {number} seconds
 * @property {Record<string, string>} words
 * @property {string[]} [earlier]
 * @property {string} [exercise]
 * @property {string} field where an exercise's card takes a report
 * @property {string} failure the report of a run that was cut off
 */

const MILLISECONDS_TO_SAVE = 300;
/** The endings of a run for which the code is not to blame. */
const NO_FAULT = ["stopped", "left"];

export class Cell {
  /** @type {Settings} */
  settings;
  #root;
  #page;
  #runner;
  #live;
  /** The stored frames of the lessons that the book's own code makes. */
  #storedFrames;
  /** @type {Editor | null} */
  #editor = null;
  /** The nickname of the child whose code it shows. */
  author = "";
  #saved = "";
  #saveTimer = 0;
  #running = false;
  /** Whether the code that is running has since been taken out of the editor. */
  #isAbandoned = false;
  #runsOnOpening = false;

  /**
   * @param {HTMLElement} root @param {import("../page.js").Page} page
   * @param {import("./runner.js").Runner} runner
   */
  constructor(root, page, runner) {
    this.settings = JSON.parse(String(root.dataset.settings));
    this.#root = root;
    this.#page = page;
    this.#runner = runner;
    const holder = part(root, ".rt-live");
    this.#storedFrames = holder.innerHTML;
    this.#live = new LiveOutputs(holder, runner, (code) => this.#remake(code), this.settings.words);
    this.#live.adopt(this.settings.starter);
    root.addEventListener("click", (click) => this.#hear(click));
    root.addEventListener("focusin", () => runner.warm());
    root.addEventListener("focusout", () => this.save());
    // The tablet's keyboard must stay up while the extra keys are tapped.
    part(root, ".rt-signs").addEventListener("mousedown", (press) => press.preventDefault());
    const board = root.closest("[data-exercise]")?.querySelector(".rt-board");
    if (board) {
      const watcher = new MutationObserver(() => this.#followRobot(board));
      watcher.observe(board, { childList: true, subtree: true });
    }
  }

  /**
   * Show the child's own code, if there is any. It is never run unasked.
   * @param {string?} kept @param {boolean} hasOther whether another version of it is put aside
   */
  open(kept, hasOther) {
    const { starter, words } = this.settings;
    clearTimeout(this.#saveTimer);
    this.#abandonRun();
    if (this.#editor || kept) this.#clear(!kept);
    const old = this.#editor;
    this.#editor = null;
    old?.destroy();
    this.#saved = kept ?? starter;
    this.#editor = new Editor(part(this.#root, ".rt-editor"), this.#saved, words.editor, {
      run: () => this.#run(),
      changed: () => {
        clearTimeout(this.#saveTimer);
        this.#saveTimer = window.setTimeout(() => this.save(), MILLISECONDS_TO_SAVE);
      },
    });
    this.#root.toggleAttribute("data-editable", true);
    part(this.#root, ".rt-editor").inert = false;
    part(this.#root, ".rt-unsaved").textContent = "";
    part(this.#root, "[data-do=swap]").hidden = !hasOther;
    this.#status(kept && this.#storedFrames ? words.waits : "");
    // An early press of Run was meant for the code that was then in view.
    if (this.#runsOnOpening && this.#saved === starter) this.#run();
    this.#runsOnOpening = false;
  }

  /** Save what has been typed, and take no more until other code is in its place. */
  close() {
    if (this.#editor) part(this.#root, ".rt-editor").inert = true;
    return this.save();
  }

  cannotOpen() {
    part(this.#root, ".rt-editor").inert = false;
    if (this.#runsOnOpening) this.#say(this.settings.words.cannotLoad, "wrong");
    this.#status("");
  }

  async save() {
    const code = this.#editor?.code ?? this.#saved;
    if (code === this.#saved) return;
    const { key, starter } = this.settings;
    const [own, before] = [code, this.#saved].map((text) => (text === starter ? null : text));
    this.#saved = code;
    const warning = await this.#page
      .saveCode({ author: this.author, key, code: own, before })
      .catch(() => this.#page.words.cannotSave);
    if (warning) this.#saved = "";
    part(this.#root, ".rt-unsaved").textContent = warning;
  }

  /** @param {MouseEvent} click one that came before this script did */
  hearEarly(click) {
    this.#hear(click);
    this.#live.hear(click);
  }

  /** @param {MouseEvent} click */
  #hear(click) {
    const button = /** @type {Element} */ (click.target).closest("button");
    if (!button || !this.#root.contains(button)) return;
    const { do: action, sign, code } = button.dataset;
    const editor = this.#editor;
    if (action === "run") this.#run();
    if (!editor) return;
    if (action === "stop" && this.#running) this.#runner.stop();
    else if (action === "reset") this.#reset(editor);
    else if (action === "swap") this.#swap();
    else if (action === "indent" || action === "outdent") editor.indent(action === "indent");
    else if (sign) editor.type(sign);
    else if (code !== undefined) {
      editor.code = code;
      part(this.#root, "[data-do=run]").focus();
      this.#clear();
    }
  }

  async #run() {
    const { words, key, seconds, exercise, earlier, field, failure } = this.settings;
    const editor = this.#editor;
    if (this.#running) return;
    this.#status(words.starting);
    if (!editor) {
      this.#runsOnOpening = true;
      this.#root.dispatchEvent(new Event("rt-wanted"));
      return;
    }
    const { code } = editor;
    const output = part(this.#root, ".rt-output");
    this.#clear();
    this.#setRunning(true);
    this.#isAbandoned = false;
    this.#runner.stop();
    const result = await this.#runner.run({ code, key, seconds, exercise, earlier }, this.save(), {
      started: () => this.#status(words.running),
      shows: (html) => output.insertAdjacentHTML("beforeend", html),
    });
    this.#setRunning(false);
    if (this.#isAbandoned) return;
    const wasCutOff = typeof result === "string";
    const isQuiet = !(
      wasCutOff ||
      exercise ||
      result.said ||
      result.roots.length ||
      output.firstChild
    );
    this.#status(isQuiet ? words.quiet : "");
    if (wasCutOff) {
      this.#say(words[result], NO_FAULT.includes(result) ? "hint" : "wrong").dataset.kind = result;
    } else {
      part(this.#root, ".rt-said").innerHTML = result.said;
      this.#live.show(result.roots.join(""), result.code, true);
      if (editor.code === code) {
        editor.code = result.code;
        editor.light("wrong", result.line ?? 0);
      }
    }
    if (exercise) this.#page.send(exercise, field, wasCutOff ? failure : String(result.report));
  }

  /** Run the code that made the cell's lessons, for their sake alone. @param {string} code */
  async #remake(code) {
    const { words, key, seconds, earlier } = this.settings;
    const quiet = { started() {}, shows() {} };
    const result = await this.#runner.run(
      { code, key, seconds, earlier },
      Promise.resolve(),
      quiet,
    );
    if (typeof result !== "string") part(this.#root, ".rt-said").innerHTML = result.said;
    else if (!NO_FAULT.includes(result)) this.#say(words[result], "wrong").dataset.kind = result;
    return typeof result !== "string" && result.roots.length > 0;
  }

  /** Stop a run whose code is about to go, so that its result is not blamed on the next. */
  #abandonRun() {
    this.#isAbandoned = true;
    if (this.#running) this.#runner.stop();
    this.#status("");
  }

  /** @param {Editor} editor */
  #reset(editor) {
    const { starter, words, exercise, field } = this.settings;
    const { code } = editor;
    if (code === starter) return;
    this.#abandonRun();
    editor.code = starter;
    this.#clear(true);
    const undo = this.#say(words.wasReset, "hint").appendChild(document.createElement("button"));
    Object.assign(undo, { type: "button", className: "rt-button", textContent: words.bringBack });
    undo.dataset.code = code;
    if (exercise) this.#page.send(exercise, field, "");
  }

  async #swap() {
    const { key, words } = this.settings;
    try {
      const [, code, [hasOther]] = await Promise.all([
        this.close(),
        this.#page.call(`${DRAFTS}:swap_code`, key),
        this.#page.call(`${DRAFTS}:has_other_code`, [key]),
      ]);
      this.open(code, hasOther);
      if (hasOther) this.#say(words.swapped, "hint");
      else part(this.#root, "[data-do=run]").focus();
    } catch {
      this.cannotOpen();
    }
  }

  /** @param {Element} board */
  #followRobot(board) {
    const caption = board.querySelector("[data-key^='line:']");
    this.#editor?.light("acting", Number(caption?.getAttribute("data-key")?.split(":")[1] ?? 0));
  }

  /** @param {boolean} running */
  #setRunning(running) {
    this.#running = running;
    this.#root.toggleAttribute("data-running", running);
    part(this.#root, "[data-do=run]").setAttribute("aria-disabled", String(running));
    part(this.#root, "[data-do=stop]").setAttribute("aria-disabled", String(!running));
  }

  /** @param {boolean} [isStarter] whether the book's own code is back, and so its stored frames */
  #clear(isStarter) {
    this.#live.show(isStarter ? this.#storedFrames : "", this.settings.starter, false);
    part(this.#root, ".rt-said").replaceChildren();
    part(this.#root, ".rt-output").replaceChildren();
    this.#editor?.light("wrong", 0);
  }

  /** @param {string} text */
  #status(text) {
    part(this.#root, ".rt-status").textContent = text;
  }

  /** @param {string} text @param {string} tone */
  #say(text, tone) {
    const note = document.createElement("div");
    note.dataset.tone = tone;
    note.appendChild(document.createElement("p")).textContent = text;
    part(this.#root, ".rt-said").replaceChildren(note);
    return note;
  }
}

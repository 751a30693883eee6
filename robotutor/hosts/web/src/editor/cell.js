// One editable cell. It joins an editor to its buttons, its saved code, its runs and their output.

import { hit, part, tellVerdict } from "../lesson/dom.js";
import { ButtonPresses } from "./button-presses.js";
import { CellRuns } from "./cell-runs.js";
import { CommandButtons } from "./command-buttons.js";
import { completion } from "./completion.js";
import { Draft } from "./draft.js";
import { Editor } from "./editor.js";
import { Feedback } from "./feedback.js";
import { LiveOutputs } from "./live-outputs.js";
import { Stepper } from "./stepper.js";

/**
 * @typedef {object} Settings written by hosts/html/code_cells.py
 * @property {string} key
 * @property {string} starter
 * @property {number} seconds
 * @property {Record<string, string>} words
 * @property {string[]} [earlier] the book's code in the cells before it
 * @property {string} [exercise]
 * @property {string} field where an exercise's card takes a report
 * @property {string} stepField where it takes the replay of a run up to some step
 * @property {string} failure the report of a run that was cut off
 */
/** @typedef {import("./draft.js").Kept} Kept */

export class Cell {
  /** @type {Settings} */
  settings;
  /** The cell that shows each of `settings.earlier`, where that can be edited. @type {(Cell | undefined)[]} */
  earlier = [];
  #page;
  #draft;
  #runs;
  #live;
  #presses;
  #commands;
  #stepper;
  /** The stored frames of the lessons that the book's own code makes. */
  #storedFrames;
  /** @type {Editor | null} */
  #editor = null;
  /** How many other versions of the code are put aside. */
  #others = 0;
  /** A run that was asked for before there was an editor. @type {{isStepped: boolean} | null} */
  #earlyRun = null;

  /**
   * @param {HTMLElement} root @param {import("../page.js").Page} page
   * @param {import("./runner.js").Runner} runner
   */
  constructor(root, page, runner) {
    this.settings = JSON.parse(String(root.dataset.settings));
    this.root = root;
    this.feedback = new Feedback(root);
    this.#page = page;
    this.#runs = new CellRuns(this, runner);
    this.#draft = new Draft(page, this.settings, {
      code: () => this.code,
      warn: (words) => part(root, ".rt-unsaved").replaceChildren(...(words ? [words] : [])),
      hasOthers: (count) => this.#offerOthers(count),
    });
    this.#stepper = new Stepper(root, {
      light: (line, isWrong) => {
        this.#editor?.light("acting", isWrong ? 0 : line);
        this.#editor?.light("wrong", isWrong ? line : 0);
      },
      draw: (replay) => this.#tellCard(this.settings.stepField, replay),
    });
    const holder = part(root, ".rt-live");
    this.#storedFrames = holder.innerHTML;
    const remake = (/** @type {string} */ code) => this.#runs.remake(code);
    this.#live = new LiveOutputs(holder, runner, remake, this.settings.words);
    this.#live.adopt(this.settings.starter);
    holder.addEventListener("click", (click) => this.#handInWhatIsTyped(click), true);
    holder.addEventListener("submit", (submit) => this.#saveWhatIsTyped(submit), true);
    this.#presses = new ButtonPresses(root, (button, isRepeat) => this.#press(button, isRepeat));
    this.#commands = root.querySelector(".rt-commands") && new CommandButtons(root);
    for (const use of ["pointerdown", "focusin"]) root.addEventListener(use, () => runner.warm());
    root.addEventListener("focusout", () => this.save());
    // The tablet's keyboard must stay up while the extra keys are tapped.
    part(root, ".rt-signs").addEventListener("mousedown", (press) => press.preventDefault());
    const card = root.closest("[data-exercise]");
    if (card) this.#joinCard(card);
    this.#followBoard(card ? part(card, ".rt-board") : holder);
  }

  /** The code on screen, once there is an editor. */
  get code() {
    return this.#editor?.code;
  }

  /** Show the child's own code, if there is any. It is never run unasked. @param {Kept} kept */
  open(kept) {
    const { words, exercise } = this.settings;
    const isStarter = kept.code === null;
    this.#runs.abandon();
    if (this.#editor || !isStarter) this.#clear(isStarter);
    const old = this.#editor;
    this.#editor = null;
    old?.destroy();
    const holder = part(this.root, ".rt-editor");
    const on = { run: () => this.run(), changed: () => this.#hearChange() };
    const extras = [completion(this.#page, exercise), this.#commands?.extensions ?? []];
    this.#editor = new Editor(holder, this.#draft.open(kept), words.editor, on, extras);
    this.#commands?.attach(this.#editor, isStarter);
    this.root.toggleAttribute("data-editable", true);
    holder.inert = false;
    part(this.root, ".rt-unsaved").textContent = "";
    this.#others = kept.others;
    this.#offerOthers(kept.others);
    this.feedback.status(!isStarter && this.#storedFrames ? words.waits : "");
    // An early press of Run was meant for the code that was then in view.
    if (this.#earlyRun && isStarter) this.run(this.#earlyRun.isStepped);
    this.#earlyRun = null;
  }

  /** Show what another tab has saved, unless there is newer typing here. @param {Kept} kept */
  follow(kept) {
    if (!this.#editor || !this.#draft.canFollow(kept)) return;
    const code = this.#draft.open(kept);
    if (code !== this.code) {
      this.#replaceCode(this.#editor, code);
      this.feedback.say(this.settings.words.followed, "hint");
    }
    this.#offerOthers(kept.others);
  }

  /** Save what has been typed, and take no more until other code is in its place. */
  close() {
    if (this.#editor) part(this.root, ".rt-editor").inert = true;
    return this.save();
  }

  cannotOpen() {
    part(this.root, ".rt-editor").inert = false;
    if (this.#earlyRun) this.feedback.say(this.settings.words.cannotLoad, "wrong");
    this.feedback.status("");
  }

  save() {
    return this.#draft.save();
  }

  /** @param {MouseEvent} click one that came before this script did */
  hearEarly(click) {
    this.#presses.hear(click);
    this.#live.hear(click);
  }

  /** Run the code, and tell whether it got to its end. A run to step through gets no verdict. */
  async run(isStepped = false) {
    const { words, exercise, field, failure } = this.settings;
    const editor = this.#editor;
    if (this.#runs.isRunning) return false;
    this.feedback.status(words.starting);
    if (!editor) {
      this.#earlyRun = { isStepped };
      this.root.dispatchEvent(new Event("rt-wanted"));
      return false;
    }
    const { code } = editor;
    this.#clear();
    const result = await this.#runs.run(code, isStepped);
    if (!result || typeof result === "string") {
      if (result && !isStepped) this.#tellCard(field, failure);
      if (result === "tooLong" || result === "crashed") tellVerdict(this.root, false);
      return false;
    }
    const hasShown = result.said || result.roots.length || part(this.root, ".rt-output").firstChild;
    if (!(hasShown || exercise || isStepped)) this.feedback.status(words.quiet);
    this.#live.show(result.roots.join(""), result.code, true);
    if (editor.code === code) {
      editor.code = result.code;
      editor.light("wrong", result.line ?? 0);
      if (result.recording) this.#stepper.open(result.recording);
    }
    if (!isStepped) this.#tellCard(field, String(result.report));
    const [hasPassed] = JSON.parse(result.report ?? "[true]");
    if (!isStepped) tellVerdict(this.root, hasPassed && !result.hasFailed);
    // On a phone, the buttons have pushed the board off the screen.
    if (exercise && (this.#stepper.isOpen || (this.#commands && !result.said)))
      this.root.nextElementSibling?.scrollIntoView({ block: "nearest" });
    return !result.hasFailed;
  }

  /** @param {HTMLElement} button @param {boolean} isRepeat */
  #press(button, isRepeat) {
    const { do: action, sign, code, command, edit, move } = button.dataset;
    const editor = this.#editor;
    if (command || edit) this.#commands?.press(button, isRepeat);
    if ((command || edit) && !editor) this.feedback.status(this.settings.words.starting);
    if (action === "run" || action === "step") this.run(action === "step");
    if (!editor) return;
    if (action === "stop") this.#runs.stop();
    else if (action === "reset") this.#reset(editor);
    else if (action === "swap" && !isRepeat) this.#swap();
    else if (action === "mend") this.#mend(editor);
    else if (action === "leave") this.#stepper.close();
    else if (action === "indent" || action === "outdent") editor.indent(action === "indent");
    else if (move) this.#stepper.move(Number(move));
    else if (sign) editor.type(sign);
    else if (code !== undefined) this.#bringBack(editor, code);
  }

  /** A workbench holds the code that last ran, so newer code is run first. @param {Event} click */
  async #handInWhatIsTyped(click) {
    if (!hit(click, "[data-button=hand-in]") || this.#live.isMadeBy(this.code)) return;
    click.stopPropagation();
    if (await this.run()) this.#live.give({ kind: "Press", button: "hand-in" });
  }

  /** The same for saving its bot. @param {Event} submit */
  async #saveWhatIsTyped(submit) {
    const field = "bench:name";
    const form = hit(submit, `[data-field="${field}"]`);
    if (!form || this.#live.isMadeBy(this.code)) return;
    submit.preventDefault();
    submit.stopPropagation();
    const { value } = /** @type {HTMLInputElement} */ (part(form, "[name=text]"));
    if (await this.run()) this.#live.give({ kind: "Enter", field, text: value });
  }

  #hearChange() {
    this.#draft.saveSoon();
    this.#stepper.close();
    this.feedback.review(this.code ?? "");
  }

  /** @param {Editor} editor */
  #mend(editor) {
    editor.code = this.feedback.mended(editor.code) ?? editor.code;
    part(this.root, "[data-do=run]").focus();
    this.#clear();
  }

  /** @param {Editor} editor */
  #reset(editor) {
    const { starter, words, field } = this.settings;
    const { code } = editor;
    if (code === starter) return;
    this.#replaceCode(editor, starter);
    this.#offerToBringBack(code, words.wasReset);
    this.#tellCard(field, "");
  }

  /** @param {Editor} editor @param {string} code */
  #bringBack(editor, code) {
    const { starter, words } = this.settings;
    const typedSince = editor.code;
    this.#replaceCode(editor, code);
    part(this.root, "[data-do=run]").focus();
    if (typedSince !== starter) this.#offerToBringBack(typedSince, words.broughtBack);
  }

  /** @param {string} code @param {string} text */
  #offerToBringBack(code, text) {
    const undo = this.feedback.say(text, "hint").appendChild(document.createElement("button"));
    const textContent = this.settings.words.bringBack;
    Object.assign(undo, { type: "button", className: "rt-button", textContent });
    undo.dataset.code = code;
  }

  /** @param {Editor} editor @param {string} code */
  #replaceCode(editor, code) {
    this.#runs.abandon();
    editor.code = code;
    this.#clear(code === this.settings.starter);
  }

  /** @param {number} count */
  #offerOthers(count) {
    if (count > this.#others) this.feedback.say(this.settings.words.bothKept, "hint");
    this.#others = count;
    part(this.root, "[data-do=swap]").hidden = !count;
  }

  async #swap() {
    try {
      const [, kept] = await Promise.all([this.close(), this.#draft.swap()]);
      this.open(kept);
      if (kept.others) this.feedback.say(this.settings.words.swapped, "hint");
      else part(this.root, "[data-do=run]").focus();
    } catch {
      this.cannotOpen();
    }
  }

  /** Light the line that a picture says is being obeyed. @param {Element} board */
  #followBoard(board) {
    const followRobot = () => {
      const key = board.querySelector("[data-key^='line:']")?.getAttribute("data-key");
      if (!this.#stepper.isOpen) this.#editor?.light("acting", Number(key?.split(":")[1] ?? 0));
    };
    new MutationObserver(followRobot).observe(board, { childList: true, subtree: true });
  }

  /** @param {Element} card the exercise that the cell is in */
  #joinCard(card) {
    // The card reads the saved code, as when it saves a bot, and its own buttons end the stepping.
    for (const use of ["click", "submit"]) {
      const prepare = () => {
        this.save();
        this.#stepper.close();
      };
      part(card, ":scope > .rt-panel > .rt-blocks").addEventListener(use, prepare, true);
    }
  }

  /** @param {string} field @param {string} text */
  #tellCard(field, text) {
    if (this.settings.exercise) this.#page.send(this.settings.exercise, field, text);
  }

  /** @param {boolean} [isStarter] whether the book's own code is back, and so its stored frames */
  #clear(isStarter) {
    this.#stepper.close();
    this.#live.show(isStarter ? this.#storedFrames : "", this.settings.starter, false);
    this.feedback.show("");
    part(this.root, ".rt-output").replaceChildren();
    this.#editor?.light("wrong", 0);
  }
}

// Building an exercise's code by tapping, with no keyboard.

import { Decoration, EditorView, highlightActiveLine } from "@codemirror/view";
import { part, parts } from "../lesson/dom.js";
import { LINE_EDITS, opensBlock, pickedNumber, writeLine } from "./line-edits.js";

/** @typedef {import("./editor.js").Editor} Editor */

const NUMBER_MARK = Decoration.mark({ class: "rt-picked-number" });

export class CommandButtons {
  #root;
  /** @type {Editor | null} */
  #editor = null;
  /** The buttons that were tapped before there was an editor. @type {HTMLElement[]} */
  #early = [];
  #isFinger = false;

  /** @param {HTMLElement} root a cell that has such buttons */
  constructor(root) {
    this.#root = root;
    root.addEventListener("pointerdown", ({ pointerType }) => {
      this.#isFinger = pointerType !== "mouse";
    });
    // A button leaves the focus where it is, and so a tablet's keyboard neither comes nor goes.
    for (const buttons of parts(root, ".rt-commands, .rt-line-tools"))
      buttons.addEventListener("mousedown", (press) => press.preventDefault());
  }

  get #isTapping() {
    return this.#root.hasAttribute("data-tapping");
  }

  /** What the editor needs, to show the picked line and to keep the keyboard down. */
  get extensions() {
    return [
      highlightActiveLine(),
      EditorView.decorations.of(({ state }) => {
        const number = pickedNumber(state);
        return Decoration.set(number ? NUMBER_MARK.range(number.from, number.to) : []);
      }),
      EditorView.contentAttributes.of(() => ({ inputmode: this.#isTapping ? "none" : "text" })),
      EditorView.updateListener.of(() => this.#showWhatCanBeDone()),
    ];
  }

  /** @param {Editor} editor @param {boolean} isStarter whether early taps were meant for its code */
  attach(editor, isStarter) {
    this.#editor = editor;
    editor.pickByPress(() => this.#isTapping && this.#isFinger);
    editor.pickLastLine();
    for (const button of this.#early.splice(0)) if (isStarter) this.press(button, false);
    this.#showWhatCanBeDone();
  }

  /** @param {HTMLElement} button @param {boolean} isRepeat whether it is a double tap's second half */
  press(button, isRepeat) {
    const { command, edit = "" } = button.dataset;
    const editor = this.#editor;
    // Two quick taps mean two steps. They do not mean two lines lost, or a loop inside a loop.
    const actsOnce = !editor || ["remove", "type"].includes(edit) || opensBlock(command ?? "");
    if (isRepeat && actsOnce) return;
    if (!editor) this.#early.push(button);
    else if (command) editor.edit(writeLine(command));
    else if (edit === "undo") editor.undo();
    else if (edit === "type") this.#switchKeyboard(editor);
    else editor.edit(LINE_EDITS[edit]);
  }

  /** @param {Editor} editor */
  #switchKeyboard(editor) {
    const isTyping = !this.#root.toggleAttribute("data-tapping");
    part(this.#root, "[data-edit=type]").setAttribute("aria-pressed", String(isTyping));
    editor.refocus(isTyping);
  }

  #showWhatCanBeDone() {
    const editor = this.#editor;
    if (!editor) return;
    for (const button of parts(this.#root, ".rt-line-tools [data-edit]")) {
      const edit = LINE_EDITS[String(button.dataset.edit)];
      button.setAttribute("aria-disabled", String(!(edit ? editor.can(edit) : editor.canUndo)));
    }
  }
}

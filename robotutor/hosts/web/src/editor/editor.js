// CodeMirror, set up for a beginner. Tab is left alone, so that it always leads out.

import {
  defaultKeymap,
  history,
  historyKeymap,
  indentLess,
  indentMore,
  isolateHistory,
  undo,
  undoDepth,
} from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { depthOf, INDENT } from "./line-edits.js";

const COLOURS = HighlightStyle.define([
  { tag: [tags.keyword, tags.bool, tags.null], class: "rt-py-keyword" },
  { tag: tags.string, class: "rt-py-string" },
  { tag: tags.number, class: "rt-py-number" },
  { tag: tags.comment, class: "rt-py-comment" },
  {
    tag: [tags.function(tags.variableName), tags.function(tags.propertyName)],
    class: "rt-py-call",
  },
]);

/** Lights one line, until the code is changed. @param {string} look */
function lineLight(look) {
  /** @type {import("@codemirror/state").StateEffectType<number>} */
  const effect = StateEffect.define();
  const field = StateField.define({
    create: () => Decoration.none,
    update(lit, { effects, docChanged, newDoc }) {
      const line = effects.find((each) => each.is(effect))?.value;
      if (line === undefined) return docChanged ? Decoration.none : lit;
      if (line < 1 || line > newDoc.lines) return Decoration.none;
      return Decoration.set(Decoration.line({ class: look }).range(newDoc.line(line).from));
    },
    provide: (lit) => EditorView.decorations.from(lit),
  });
  return { effect, field };
}

const LIGHTS = { wrong: lineLight("rt-line-wrong"), acting: lineLight("rt-line-acting") };

/** The rest of a wrapped line hangs under its start, or it would seem to have left its block. */
const HANGING = EditorView.decorations.compute(["doc"], ({ doc }) => {
  const lines = Array.from({ length: doc.lines }, (_, index) => doc.line(index + 1));
  const hung = lines.map(({ text, from }) => {
    const style = `--rt-indent: ${depthOf(text)}ch`;
    return Decoration.line({ attributes: { style } }).range(from);
  });
  return Decoration.set(hung);
});

export class Editor {
  #view;

  /**
   * @param {Element} parent @param {string} code @param {string} label
   * @param {{run: () => void, changed: () => void}} on
   * @param {import("@codemirror/state").Extension} more
   */
  constructor(parent, code, label, on, more) {
    const run = () => {
      on.run();
      return true;
    };
    parent.replaceChildren();
    this.#view = new EditorView({
      parent,
      doc: code,
      extensions: [
        pythonLanguage,
        syntaxHighlighting(COLOURS),
        lineNumbers(),
        history(),
        bracketMatching(),
        indentOnInput(),
        indentUnit.of(INDENT),
        keymap.of([
          { key: "Mod-Enter", run, shift: run },
          { key: "Shift-Enter", run },
        ]),
        keymap.of([...defaultKeymap, ...historyKeymap]),
        EditorView.lineWrapping,
        HANGING,
        EditorView.clipboardInputFilter.of((text) => text.replaceAll("\t", INDENT)),
        EditorView.contentAttributes.of({
          "aria-label": label,
          autocapitalize: "off",
          autocorrect: "off",
          spellcheck: "false",
          lang: "en",
          tabindex: "0",
        }),
        EditorView.updateListener.of(({ docChanged }) => docChanged && on.changed()),
        LIGHTS.wrong.field,
        LIGHTS.acting.field,
        more,
      ],
    });
  }

  get code() {
    return this.#view.state.doc.toString();
  }

  set code(code) {
    const { doc, selection } = this.#view.state;
    if (code === this.code) return;
    const changes = { from: 0, to: doc.length, insert: this.#view.state.toText(code) };
    const anchor = Math.min(selection.main.head, changes.insert.length);
    this.#view.dispatch({ changes, selection: { anchor }, annotations: isolateHistory.of("full") });
  }

  /** Line 0 puts the light out. @param {keyof typeof LIGHTS} light @param {number} line */
  light(light, line) {
    this.#view.dispatch({ effects: LIGHTS[light].effect.of(line) });
    this.#scrollTo(line);
  }

  /** @param {number} line */
  #scrollTo(line) {
    const { state, scrollDOM } = this.#view;
    if (line < 1 || line > state.doc.lines) return;
    // Only the editor scrolls to the line, and not the page, where the robot is being watched.
    const { top, bottom } = this.#view.lineBlockAt(state.doc.line(line).from);
    const lowest = bottom + 2 * this.#view.documentPadding.top - scrollDOM.clientHeight;
    scrollDOM.scrollTop = Math.min(top, Math.max(scrollDOM.scrollTop, lowest));
  }

  /** Make an edit that is one step to undo. It takes no focus. @param {import("./line-edits.js").Edit} edit */
  edit(edit) {
    const change = edit(this.#view.state);
    if (change) this.#view.dispatch({ ...change, annotations: isolateHistory.of("full") });
    this.#scrollToCursor();
  }

  /** @param {import("./line-edits.js").Edit} edit */
  can(edit) {
    return edit(this.#view.state) !== null;
  }

  undo() {
    undo(this.#view);
  }

  get canUndo() {
    return undoDepth(this.#view.state) > 0;
  }

  pickLastLine() {
    this.#view.dispatch({ selection: { anchor: this.code.trimEnd().length } });
  }

  /** Have a press move the cursor but not the focus. @param {() => boolean} when */
  pickByPress(when) {
    const view = this.#view;
    /** @param {MouseEvent} press */
    const pick = (press) => {
      if (!when()) return;
      press.preventDefault();
      press.stopPropagation();
      const anchor = view.posAtCoords({ x: press.clientX, y: press.clientY }, false);
      view.dispatch({ selection: { anchor } });
    };
    view.dom.addEventListener("mousedown", pick, { capture: true });
  }

  /** A tablet chooses its keyboard only as the focus arrives. @param {boolean} isWanted */
  refocus(isWanted) {
    this.#view.contentDOM.blur();
    this.#view.dispatch({});
    if (isWanted) this.#view.focus();
  }

  #scrollToCursor() {
    const { doc, selection } = this.#view.state;
    // A new line's height is known only once it has been measured.
    this.#view.requestMeasure({
      read() {},
      write: () => this.#scrollTo(doc.lineAt(selection.main.head).number),
    });
  }

  /** @param {string} sign */
  type(sign) {
    this.#view.dispatch(this.#view.state.replaceSelection(sign));
    this.#view.focus();
  }

  /** @param {boolean} inwards */
  indent(inwards) {
    (inwards ? indentMore : indentLess)(this.#view);
    this.#view.focus();
  }

  destroy() {
    this.#view.destroy();
  }
}

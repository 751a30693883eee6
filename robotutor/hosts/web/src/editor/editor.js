// CodeMirror, set up for a beginner. Tab is left alone, so that it always leads out.

import {
  defaultKeymap,
  history,
  historyKeymap,
  indentLess,
  indentMore,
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

const INDENT = "    ";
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

export class Editor {
  #view;

  /**
   * @param {Element} parent @param {string} code @param {string} label
   * @param {{run: () => void, changed: () => void}} on
   */
  constructor(parent, code, label, on) {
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
      ],
    });
  }

  get code() {
    return this.#view.state.doc.toString();
  }

  set code(insert) {
    const { doc, selection } = this.#view.state;
    if (insert === this.code) return;
    const anchor = Math.min(selection.main.head, insert.length);
    this.#view.dispatch({ changes: { from: 0, to: doc.length, insert }, selection: { anchor } });
  }

  /** Line 0 puts the light out. @param {keyof typeof LIGHTS} light @param {number} line */
  light(light, line) {
    this.#view.dispatch({ effects: LIGHTS[light].effect.of(line) });
    const { state, scrollDOM } = this.#view;
    if (line < 1 || line > state.doc.lines) return;
    // Only the editor scrolls to the line, and not the page, where the robot is being watched.
    const { top, bottom } = this.#view.lineBlockAt(state.doc.line(line).from);
    const lowest = bottom + 2 * this.#view.documentPadding.top - scrollDOM.clientHeight;
    scrollDOM.scrollTop = Math.min(top, Math.max(scrollDOM.scrollTop, lowest));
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

// The list of names that opens after a dot. Python gives the names and their help.

import { autocompletion, insertCompletionText } from "@codemirror/autocomplete";
import { syntaxTree } from "@codemirror/language";
import { tooltips } from "@codemirror/view";

const NAMES = "robotutor.hosts.page.completions:names_after";

/** `brackets` is null for a value, and else what a call has between them. @typedef {[name: string, brackets: string | null, help: string]} Name */

/** @param {import("../page.js").Page} page @param {string} [exercise] */
export function completion(page, exercise = "") {
  /** @type {import("@codemirror/autocomplete").CompletionSource} */
  async function source(context) {
    const { state, pos } = context;
    const typed = context.matchBefore(/[\w.]+\.\w*/);
    const isWords = /String|Comment/.test(syntaxTree(state).resolveInner(pos, -1).name);
    if (!typed || isWords) return null;
    const owner = typed.text.slice(0, typed.text.lastIndexOf("."));
    /** @type {Name[]} */
    const names = await page.call(NAMES, owner, state.doc.toString(), exercise).catch(() => []);
    return { from: typed.from + owner.length + 1, options: names.map(option), validFor: /^\w*$/ };
  }
  return [
    // Nothing is chosen until the child chooses, so Enter goes on making a new line.
    autocompletion({
      override: [source],
      selectOnOpen: false,
      icons: false,
      tooltipClass: () => "rt-names",
    }),
    tooltips({ parent: document.body }), // the editor would clip it
  ];
}

/** @param {Name} name @param {number} index @returns {import("@codemirror/autocomplete").Completion} */
function option([label, brackets, detail], index) {
  return {
    label,
    displayLabel: brackets === null ? label : `${label}(${brackets})`,
    detail,
    boost: -index,
    apply(view, _option, from, cursor) {
      const after = view.state.sliceDoc(cursor, view.state.doc.lineAt(cursor).to);
      const rest = /^\w*/.exec(after)?.[0] ?? "";
      const text = brackets === null || after[rest.length] === "(" ? label : `${label}()`;
      // The cursor waits between the brackets if something must go there.
      const anchor = from + text.length - (brackets && text !== label ? 1 : 0);
      const change = insertCompletionText(view.state, text, from, cursor + rest.length);
      view.dispatch({ ...change, selection: { anchor } });
    },
  };
}

// The edits that buttons make to the picked line, which is the one with the cursor.

import { indentLess, indentMore, moveLineDown, moveLineUp } from "@codemirror/commands";
import { syntaxTree } from "@codemirror/language";

/** @typedef {import("@codemirror/state").EditorState} State */
/** It gives null where it has nothing to do. @typedef {(state: State) => import("@codemirror/state").TransactionSpec | null} Edit */

export const INDENT = "    ";

/** @param {State} state */
const pickedLine = (state) => state.doc.lineAt(state.selection.main.head);
/** @param {string} text */
export const depthOf = (text) => text.length - text.trimStart().length;
/** @param {string} text */
export const opensBlock = (text) => /^[^#]*:\s*(#.*)?$/.test(text);

/** Write a line under the picked one, or in place of a blank or a `pass`. @param {string} command @returns {Edit} */
export const writeLine = (command) => (state) => {
  const line = pickedLine(state);
  const isPlaceholder = ["", "pass"].includes(line.text.trim());
  const above = state.doc.sliceString(0, isPlaceholder ? line.from : line.to).trimEnd();
  const depth = depthFor(command, above.split("\n").reverse(), depthOf(line.text));
  const insert = (isPlaceholder ? "" : "\n") + " ".repeat(depth) + command;
  const from = isPlaceholder ? line.from : line.to;
  return { changes: { from, to: line.to, insert }, selection: { anchor: from + insert.length } };
};

/** @param {string} command @param {string[]} above the nearest first @param {number} usual */
function depthFor(command, above, usual) {
  if (/^(else|elif)\b/.test(command)) {
    // It lines up with the nearest `if` that has neither ended nor got an `else`.
    let limit = Infinity;
    for (const text of above) {
      if (!text.trim() || depthOf(text) >= limit) continue;
      limit = depthOf(text);
      if (/^\s*(el)?if\b/.test(text)) return limit;
    }
  }
  return opensBlock(above[0]) ? depthOf(above[0]) + INDENT.length : usual;
}

/** The line above is picked next, so that the next command goes where this one was. @type {Edit} */
function removeLine(state) {
  const { from, to } = pickedLine(state);
  const { length } = state.doc;
  if (!length) return null;
  const changes = from ? { from: from - 1, to } : { from, to: Math.min(to + 1, length) };
  return { changes, selection: { anchor: changes.from } };
}

/** The whole number on the picked line that is nearest to the cursor. @param {State} state */
export function pickedNumber(state) {
  const { head } = state.selection.main;
  const line = pickedLine(state);
  /** @type {{from: number, to: number}[]} */
  const numbers = [];
  syntaxTree(state).iterate({
    from: line.from,
    to: line.to,
    enter({ name, from, to }) {
      if (name === "Number" && /^\d{1,9}$/.test(state.sliceDoc(from, to)))
        numbers.push({ from, to });
    },
  });
  /** @param {{from: number, to: number}} number */
  const distance = ({ from, to }) => Math.max(from - head, head - to);
  return numbers.sort((one, other) => distance(one) - distance(other)).at(0);
}

/** @param {number} change @returns {Edit} */
const changeNumber = (change) => (state) => {
  const number = pickedNumber(state);
  const value = number ? Number(state.sliceDoc(number.from, number.to)) + change : -1;
  if (!number || value < 0) return null;
  return { changes: { ...number, insert: String(value) }, selection: { anchor: number.from } };
};

/** @param {import("@codemirror/state").StateCommand} command @returns {Edit} */
const editOf = (command) => (state) => {
  /** @type {ReturnType<Edit>} */
  let edit = null;
  command({
    state,
    dispatch({ changes, selection }) {
      if (!changes.empty) edit = { changes, selection };
    },
  });
  return edit;
};

/** By the `data-edit` of their buttons. @type {Record<string, Edit>} */
export const LINE_EDITS = {
  up: editOf(moveLineUp),
  down: editOf(moveLineDown),
  out: editOf(indentLess),
  in: editOf(indentMore),
  smaller: changeNumber(-1),
  larger: changeNumber(1),
  remove: removeLine,
};

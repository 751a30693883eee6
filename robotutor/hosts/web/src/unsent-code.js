// A cell's code on its way to Python, which saves it. A page that is left cannot wait for that, so
// the code is noted in localStorage first, and the next Python to start takes what is still there.

/**
 * `code` and `before`, which it replaces, are null for the book's own code.
 * @typedef {{author: string, key: string, code: string?, before: string?}} Note
 */

const PREFIX = "robotutor.unsent-code ";

/** @param {Note} note */
const nameOf = ({ author, key }) => `${PREFIX}${key} ${author}`;

/** False if storage is blocked or full. @param {Note} note */
export function keepNote(note) {
  try {
    const { before } = read(nameOf(note)) ?? note;
    localStorage.removeItem(nameOf(note)); // an older note must not outlast a failed write
    localStorage.setItem(nameOf(note), JSON.stringify({ ...note, before }));
    return true;
  } catch {
    return false;
  }
}

/** Whether it has been neither saved nor replaced by later code. @param {Note} note */
export function isWaiting(note) {
  return read(nameOf(note))?.code === note.code;
}

/** @param {Note} note */
export function dropNote(note) {
  if (isWaiting(note)) localStorage.removeItem(nameOf(note));
}

export function waitingNotes() {
  try {
    const names = Object.keys(localStorage).filter((name) => name.startsWith(PREFIX));
    return names.flatMap((name) => read(name) ?? []);
  } catch {
    return []; // blocked
  }
}

/** @param {string} name @returns {Note?} */
function read(name) {
  try {
    const note = JSON.parse(String(localStorage.getItem(name)));
    const texts = [note.author, note.key, note.code ?? "", note.before ?? ""];
    return texts.every((text) => typeof text === "string") ? note : null;
  } catch {
    return null; // none, blocked or damaged
  }
}

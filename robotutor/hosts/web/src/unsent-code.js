// A cell's code on its way to Python, which saves it. A page that is left cannot wait for that, so
// the code is noted in localStorage first, and the next Python to start takes what is still there.

/**
 * `code` and `before`, which it replaces, are null for the book's own code.
 * @typedef {{author: string, key: string, code: string?, before: string?, page?: string}} Note
 */

const PREFIX = "robotutor.unsent-code ";

// Each open page has notes of its own, or one tab's would replace another's.
const THIS_PAGE = ` ${crypto.getRandomValues(new Uint32Array(1))[0]}`;

/** @param {Note} note */
const nameOf = ({ author, key, page = THIS_PAGE }) => `${PREFIX}${key} ${author}${page}`;

/** False if storage is blocked or full. @param {Note} note */
export function keepNote(note) {
  try {
    const { before } = read(nameOf(note)) ?? note;
    localStorage.removeItem(nameOf(note)); // an older note must not outlast a failed write
    localStorage.setItem(nameOf(note), JSON.stringify({ page: THIS_PAGE, ...note, before }));
    return true;
  } catch {
    return false;
  }
}

/** The note as it is kept, unless it has been saved or replaced by later code. @param {Note} note */
export function stillWaiting(note) {
  const kept = read(nameOf(note));
  return kept?.code === note.code ? kept : null;
}

/** Its code has been saved, so any later code now replaces that. @param {Note} note */
export function dropNote(note) {
  const kept = read(nameOf(note));
  if (!kept) return;
  localStorage.removeItem(nameOf(note));
  if (kept.code !== note.code) keepNote({ ...kept, before: note.code });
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
    return texts.every((text) => typeof text === "string") ? { page: "", ...note } : null;
  } catch {
    return null; // none, blocked or damaged
  }
}

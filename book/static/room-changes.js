// What the room lacks of one child's work. The room merges it in, so sending too much does no harm.

/** @typedef {Record<string, any>} Work one child of the progress file */

const COUNTS = ["stars", "slips", "successes", "beliefs"];
const DRAFTS = ["drafts", "revisions"];

export class Changes {
  /** Whether the room has turned some of it down. */
  wasRefused = false;
  /** The work as it was last sent. @type {Work?} */
  #sent = null;
  #key;

  /** @param {string} id the member's */
  constructor(id) {
    this.#key = `robotutor.room-has ${id}`;
  }

  /** The entries that have changed, or null if none has. @param {Work} work @returns {Work?} */
  in(work) {
    // A tab sends one whole copy. Its next pages do so only if they find other work.
    this.#sent ??= this.#remembered() === checksum(work) ? work : {};
    const sent = this.#sent;
    /** @param {string} table */
    const changedIn = (table) =>
      Object.keys(work[table] ?? {}).filter((key) => work[table][key] !== sent[table]?.[key]);
    const drafts = DRAFTS.flatMap(changedIn); // a draft and its revision go together
    const tables = [...COUNTS, ...DRAFTS].flatMap((table) => {
      const keys = DRAFTS.includes(table) ? drafts : changedIn(table);
      const entries = keys.map((key) => [key, work[table]?.[key]]);
      return keys.length ? [[table, Object.fromEntries(entries)]] : [];
    });
    return tables.length ? { ...Object.fromEntries(tables), last: work.last } : null;
  }

  /** @param {Work} work */
  arrived(work) {
    this.#sent = work;
    this.#remember(this.wasRefused ? "" : checksum(work));
  }

  /** Give up on these drafts and try the stars alone, or else give up on those too. @param {Work} work */
  refused(work) {
    const { drafts, revisions } = work;
    this.#sent = this.in(work)?.drafts ? { ...this.#sent, drafts, revisions } : work;
    this.wasRefused = true;
    this.#remember("");
  }

  /** Send a whole copy next. */
  startAfresh() {
    this.#sent = {};
    this.wasRefused = false;
    this.#remember("");
  }

  #remembered() {
    try {
      return sessionStorage.getItem(this.#key);
    } catch {
      return null;
    }
  }

  /** @param {string} text */
  #remember(text) {
    try {
      sessionStorage.setItem(this.#key, text);
    } catch {
      // The next page sends a whole copy.
    }
  }
}

/** @param {Work} work */
function checksum(work) {
  const text = JSON.stringify(work);
  let sum = 0;
  for (let at = 0; at < text.length; at += 1) sum = Math.imul(sum ^ text.charCodeAt(at), 16777619);
  return `${text.length} ${sum}`;
}

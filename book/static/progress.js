// Reading the stored progress without Python, for the bar and for a guided game's stored opening.
// Its format is that of tutor/progress.

export const GUEST = "";

/** @typedef {{stars?: Record<string, number>, drafts?: Record<string, unknown>}} Child */
/** @typedef {{version: number, current?: string, children: Record<string, Child>}} Progress */

/** @param {string?} text @returns {Progress?} null if it is missing or damaged */
export function parsedProgress(text) {
  try {
    const found = JSON.parse(text ?? "");
    return found.format === "robotutor-progress" ? found : null;
  } catch {
    return null;
  }
}

/** The work of the child who is playing. @param {Progress?} progress @returns {Child} */
export function currentChild(progress) {
  return progress?.children?.[progress.current ?? GUEST] ?? {};
}

// Who is playing: the name in the bar, and the list of children under it. It needs no Python.

import { one } from "./dom.js";
import { currentChild, GUEST, parsedProgress } from "./progress.js";

const PREFIX = "robotutor:";

/** A page with lessons has its own storage, which also holds what the browser would not save. */
const storage = () => window.robotutorStorage ?? browserStorage;

/** @type {PageStorage} */
const browserStorage = {
  read(key) {
    try {
      return localStorage.getItem(PREFIX + key);
    } catch {
      return null; // blocked
    }
  },
  replace(key, text) {
    try {
      localStorage.setItem(PREFIX + key, text);
      return true;
    } catch {
      return false; // blocked or full
    }
  },
};

/** @param {HTMLDetailsElement} control */
export function showPlayer(control) {
  const summary = one(".player summary", HTMLElement);
  const list = one(".player ul", HTMLElement);
  const problem = one(".player [role=alert]", HTMLElement);
  const { guest = "", version, cannotSave = "" } = control.dataset;

  function show() {
    const { progress } = stored(Number(version));
    const nicknames = Object.keys(progress?.children ?? {}).filter((name) => name !== GUEST);
    const current = nicknames.find((name) => name === progress?.current) ?? GUEST;
    one(".player .nickname", HTMLElement).textContent = current || guest;
    // A collator is slow to make, and most devices have no two names to compare.
    const rows = [...nicknames.sort((a, b) => a.localeCompare(b)), GUEST];
    // The buttons stay while another tab saves, so that none goes from under a finger.
    const shown = JSON.stringify([current, rows]);
    if (list.dataset.shown === shown) return;
    list.dataset.shown = shown;
    list.replaceChildren(...rows.map((nickname) => row(nickname, nickname === current)));
  }

  /** @param {string} nickname @param {boolean} isPlaying */
  function row(nickname, isPlaying) {
    const item = document.createElement("li");
    const button = item.appendChild(document.createElement("button"));
    Object.assign(button, { type: "button", className: "button", textContent: nickname || guest });
    button.setAttribute("aria-pressed", String(isPlaying));
    button.addEventListener("click", () => {
      const hasChanged = isPlaying || changeTo(nickname, Number(version));
      problem.textContent = hasChanged ? "" : cannotSave;
      if (!hasChanged) return;
      control.open = false;
      show();
      document.dispatchEvent(new Event("rt-player"));
      summary.focus({ preventScroll: true });
    });
    return item;
  }

  show();
  one(".player a", HTMLElement).addEventListener("click", () => (control.open = false));
  summary.addEventListener("click", show);
  addEventListener("storage", show);
  addEventListener("pageshow", show);
  document.addEventListener("rt-reopened", show);
}

/** The stars of the child who is playing, by lesson. */
export function starsWon() {
  return currentChild(storedProgress()).stars ?? {};
}

const bookVersion = () => Number(one(".player, .join", HTMLElement).dataset.version);

/** Everyone's progress, to be read. */
export function storedProgress() {
  return stored(bookVersion()).progress;
}

/**
 * Make a child, who may be new here, the one who is playing. False if that cannot be saved.
 * @param {string} nickname @param {boolean} isGuest whether a new child takes the guest's work
 */
export function arriveAs(nickname, isGuest) {
  const { key, progress } = stored(bookVersion());
  if (!progress && storage().read(key)) return true; // Python puts damaged progress aside
  const children = new Map(Object.entries({ [GUEST]: {}, ...progress?.children }));
  if (!children.has(nickname)) {
    children.set(nickname, (isGuest && children.get(GUEST)) || {});
    if (isGuest) children.set(GUEST, {});
  }
  const whole = progress ?? { format: "robotutor-progress", version: 1 };
  const changed = { ...whole, current: nickname, children: Object.fromEntries(children) };
  return storage().replace(key, JSON.stringify(changed));
}

/** @type {{text: string?, progress: import("./progress.js").Progress?}} */
let lastParsed = { text: null, progress: null };

/** A joined child's page asks often, and the text can be long. @param {string} key */
function parsed(key) {
  const text = storage().read(key);
  if (text !== lastParsed.text) lastParsed = { text, progress: parsedProgress(text) };
  return lastParsed.progress;
}

/**
 * The progress that this book works with, and its key. See tutor/progress/tracker.py.
 * @param {number} version the newest that this book can read
 */
function stored(version) {
  const progress = parsed("progress");
  return progress && progress.version > version
    ? { key: "progress-spare", progress: parsed("progress-spare") }
    : { key: "progress", progress };
}

/** Whether the change could be made. @param {string} nickname @param {number} version */
function changeTo(nickname, version) {
  const { key, progress } = stored(version);
  if (!progress) return false;
  // A guest who is not listed would pass for a child who has been renamed.
  const children = { [GUEST]: {}, ...progress.children };
  return storage().replace(key, JSON.stringify({ ...progress, current: nickname, children }));
}

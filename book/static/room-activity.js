// What the child is doing on this page: where they are, how they are getting on, and if they rest.

import { placeOnPage, stepOnStage } from "./place.js";

/** Wrong answers and failed runs since the last right one, by place. @type {Map<string, number>} */
const misses = new Map();
let touchedAt = Number.NEGATIVE_INFINITY;

/** @param {() => void} onChange */
export function watchActivity(onChange) {
  document.addEventListener("rt-verdict", (event) => {
    const { target, detail: isRight } = /** @type {CustomEvent} */ (event);
    const place = placeOf(/** @type {Element} */ (target));
    misses.set(place, isRight ? 0 : (misses.get(place) ?? 0) + 1);
    onChange();
  });
  addEventListener("hashchange", onChange);
  for (const kind of ["pointerdown", "keydown", "input"]) {
    addEventListener(kind, () => (touchedAt = performance.now()), true);
  }
}

/** Another child has taken over. */
export function forgetMisses() {
  misses.clear();
}

export function whereabouts() {
  const at = placeOf(stepOnStage() ?? document.getElementById(placeOnPage()));
  return { at, misses: misses.get(at) ?? 0 };
}

/** Whether the lessons could open afresh without getting in the child's way. @param {number} seconds */
export function hasRestedFor(seconds) {
  const isBusy = document.querySelector("[data-pending], [data-busy], [data-running]");
  return !isBusy && performance.now() - touchedAt > seconds * 1000;
}

/** A lesson's id, a cell's key, or else the page's slug. @param {Element?} element */
function placeOf(element) {
  const [lesson, cell] = ["[data-lesson]", ".rt-cell"].map(
    (kind) => element?.closest(kind) ?? element?.querySelector(kind),
  );
  const settings = JSON.parse(cell?.getAttribute("data-settings") ?? "{}");
  return String(lesson?.getAttribute("data-lesson") ?? settings.key ?? document.body.dataset.page);
}

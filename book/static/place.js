// Where the reader is on the page, whether on the stage or in the whole chapter.

import { all } from "./dom.js";

/** Null in the whole chapter, on the projector and on a page that has no steps. */
export function stepOnStage() {
  return document.getElementById(`step-${document.documentElement.dataset.stage}`);
}

/** The step, lesson or heading being read, by an id that every language has. */
export function placeOnPage() {
  const step = stepOnStage();
  if (step) return (step.querySelector("[data-lesson]") ?? step).id;
  if (scrollY === 0) return "";
  const passed = all('[data-lesson], .step, [id^="part-"]').filter(
    (place) => place.getBoundingClientRect().top < innerHeight / 2,
  );
  return passed.pop()?.id ?? "";
}

/**
 * Change the address without loading the page again, and tell all who follow it.
 * @param {URL} address @param {"pushState" | "replaceState"} how
 */
export function moveTo(address, how) {
  history[how](null, "", address);
  dispatchEvent(new Event("hashchange"));
}

// Back and Forward send no "hashchange" where the query differs too.
addEventListener("popstate", () => dispatchEvent(new Event("hashchange")));

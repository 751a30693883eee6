// The stage: its strip, its focus and the way to the whole chapter. ../stage-start.js picks the step.

import { all, one } from "./dom.js";
import { moveTo, placeOnPage, stepOnStage } from "./place.js";
import { starsWon } from "./player.js";

export function startStage() {
  for (const step of all(".step")) {
    const words = step.querySelector(".words:not(:empty)");
    if (words) step.querySelector("[data-lesson]")?.setAttribute("aria-describedby", words.id);
  }
  followStep();
  offerWholeChapter();
  keepScrollingBoxesInReach();
  keepPanelsTall();
  if (document.querySelector(".strip")) keepStars(one(".strip", HTMLElement));
  // Its anchor would take the step out of the address.
  one(".skip", HTMLElement).addEventListener("click", (click) => {
    const step = stepOnStage();
    if (!step) return;
    click.preventDefault();
    focusOn(step);
  });
}

function followStep() {
  let shown = stepOnStage();
  markInStrip();
  addEventListener("hashchange", () => {
    const step = stepOnStage();
    if (step && step !== shown) focusOn(step);
    if (step) scrollTo(0, 0);
    shown = step;
    markInStrip();
  });
}

/** A lesson is described by its step's words, so a screen reader says both. @param {Element} step */
function focusOn(step) {
  const target = ["[data-lesson]", ".words:not(:empty)", ".rt-cell"]
    .map((selector) => step.querySelector(selector))
    .find(Boolean);
  if (!(target instanceof HTMLElement)) return;
  if (!target.hasAttribute("tabindex")) target.tabIndex = -1;
  target.focus({ preventScroll: true });
}

function markInStrip() {
  document.querySelector(".strip [aria-current]")?.removeAttribute("aria-current");
  const stop = all(".strip a")[Number(document.documentElement.dataset.stage) - 1];
  if (!stop) return;
  stop.setAttribute("aria-current", "step");
  const strip = one(".strip", HTMLElement);
  strip.scrollLeft = stop.offsetLeft - (strip.clientWidth - stop.offsetWidth) / 2;
}

function offerWholeChapter() {
  for (const link of all("[data-whole]")) {
    link.addEventListener("click", (click) => {
      if (click.ctrlKey || click.metaKey || click.shiftKey) return;
      click.preventDefault();
      const step = stepOnStage();
      const address = new URL(location.href);
      // The way back is at the top of the page, so there the address knows the place best.
      address.hash = placeOnPage() || address.hash;
      if (step) address.searchParams.set("whole", "1");
      else address.searchParams.delete("whole");
      moveTo(address, "pushState");
      if (!step) return;
      focusOn(step);
      if (step.id !== "step-1") step.scrollIntoView();
    });
  }
}

/** Words that are too long for their box scroll inside it, and the keyboard must get there. */
function keepScrollingBoxesInReach() {
  for (const box of all(".words, .rt-message, .rt-said, .rt-commands")) {
    const look = () => {
      if (box.scrollHeight > box.clientHeight + 1) box.tabIndex = 0;
      else if (box.matches(".words, :focus")) box.tabIndex = -1;
      else box.removeAttribute("tabindex");
      box.toggleAttribute("data-more", box.scrollHeight - box.scrollTop > box.clientHeight + 4);
    };
    box.addEventListener("scroll", look);
    new ResizeObserver(look).observe(box);
    new MutationObserver(() => {
      if (!stepOnStage()?.contains(box)) return;
      requestAnimationFrame(() => {
        box.scrollTop = 0;
        look();
      });
    }).observe(box, { childList: true, subtree: true, characterData: true });
  }
}

/** A panel keeps the room that it has once needed, so the board stays put when choices go. */
function keepPanelsTall() {
  for (const panel of all(".rt-lesson:not([data-exercise]) > .rt-panel")) {
    const watcher = new ResizeObserver(([{ contentRect }]) => {
      if (panel.closest("[data-boardless]")) return;
      panel.style.setProperty("--tallest-panel", `${contentRect.height}px`);
    });
    watcher.observe(panel);
    // The rows wrap anew, so the panel is measured again even if its size is the same.
    addEventListener("resize", () => {
      panel.style.removeProperty("--tallest-panel");
      watcher.unobserve(panel);
      watcher.observe(panel);
    });
  }
}

/** @param {HTMLElement} strip */
function keepStars(strip) {
  /** @type {string[]} */
  const names = JSON.parse(strip.dataset.starNames ?? "");
  function show() {
    const won = starsWon();
    for (const stop of all("[data-stars-of]")) {
      const count = won[stop.dataset.starsOf ?? ""];
      const stars = names[count] ? count : 0;
      stop.dataset.stars = String(stars);
      stop.querySelector(".stars")?.setAttribute("aria-label", names[stars]);
    }
  }
  show();
  for (const kind of ["storage", "pageshow"]) addEventListener(kind, show);
  document.addEventListener("rt-player", show);
  // A lesson's own stars change just after they have been saved.
  const watcher = new MutationObserver(show);
  for (const stars of all(".rt-stars")) {
    watcher.observe(stars, { childList: true, subtree: true, attributeFilter: ["aria-label"] });
  }
}

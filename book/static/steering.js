// How a teacher steers the room: a link to one lesson, and one lesson on the projector.

import { all, lessonOf, one } from "./dom.js";
import { moveTo, stepOnStage } from "./place.js";

export function startSteering() {
  startSharing();
  startProjector();
}

/**
 * @param {string} selector
 * @param {(lesson: string) => void} act
 */
function onLessonTool(selector, act) {
  for (const link of all(selector)) {
    link.addEventListener("click", (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      act(lessonOf(link));
    });
  }
}

function startSharing() {
  const dialog = one("#share", HTMLDialogElement);
  const language = one("#share [name=language]", HTMLSelectElement);
  const seed = one("#share [name=seed]", HTMLInputElement);
  const address = one("#share [name=address]", HTMLInputElement);
  const copied = one("#copied", HTMLElement);
  let shared = "";

  function writeAddress() {
    seed.value = seed.value.replace(/\D/g, "");
    const link = new URL(
      `../${language.value}/${location.pathname.split("/").pop()}`,
      location.href,
    );
    if (seed.value) link.searchParams.set("seed", seed.value);
    link.searchParams.set("sound", "off");
    link.hash = shared;
    address.value = link.href;
    copied.hidden = true;
  }

  seed.value = new URLSearchParams(location.search).get("seed") ?? "";
  dialog.addEventListener("input", writeAddress);
  onLessonTool("[data-share]", (lesson) => {
    shared = lesson;
    writeAddress();
    dialog.showModal();
  });
  one("#share [name=copy]", HTMLButtonElement).addEventListener("click", () => {
    address.select();
    // The newer clipboard API is missing at a classroom address, which is no secure context.
    copied.hidden = !document.execCommand("copy");
  });
}

function startProjector() {
  const spreads = all(".spread");
  const lessons = spreads.map(lessonOf);
  const place = () => lessons.indexOf(location.hash.slice(1));
  const isOn = () => new URLSearchParams(location.search).has("projector");

  function draw() {
    const shown = Math.max(place(), 0);
    document.documentElement.toggleAttribute("data-projector", isOn());
    spreads.forEach((spread, index) => {
      spread.classList.toggle("shown", index === shown);
    });
    for (const button of all("#projector [data-step]")) {
      button.toggleAttribute("disabled", !lessons[shown + Number(button.dataset.step)]);
    }
  }

  /**
   * @param {string | undefined} lesson
   * @param {boolean} projected
   */
  function go(lesson, projected) {
    if (!lesson) return;
    const address = new URL(location.href);
    address.searchParams.delete("projector");
    if (projected) address.searchParams.set("projector", "1");
    address.hash = lesson;
    moveTo(address, projected === isOn() ? "replaceState" : "pushState");
    const root = document.getElementById(lesson);
    root?.focus({ preventScroll: true });
    if (!projected && !stepOnStage()) root?.scrollIntoView();
  }

  /** @param {number} by */
  const lessonAt = (by) => lessons[Math.max(place(), 0) + by];
  onLessonTool("[data-project]", (lesson) => go(lesson, true));
  for (const button of all("#projector [data-step]")) {
    button.addEventListener("click", () => go(lessonAt(Number(button.dataset.step)), true));
  }
  one("[data-leave]", HTMLElement).addEventListener("click", () => go(lessonAt(0), false));
  addEventListener("keydown", (event) => {
    if (!isOn() || event.defaultPrevented) return;
    if (event.key === "Escape") go(lessonAt(0), false);
    // A presenter's clicker sends these two.
    if (event.key === "PageDown") go(lessonAt(1), true);
    if (event.key === "PageUp") go(lessonAt(-1), true);
  });
  addEventListener("hashchange", draw);
  draw();
}

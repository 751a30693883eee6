// Wakes the lessons and code cells of a page.

import { Host } from "./host.js";
import { isStray, listenForDoubleTaps } from "./lesson/double-taps.js";
import { Lesson } from "./lesson/lesson.js";
import { showNotice } from "./notice.js";
import { settings } from "./settings.js";
import { startSound } from "./sound/controls.js";
import { PREFIX } from "./storage.js";
import { takeHandedInBots } from "./tournament/handed-in.js";
import { relay } from "./tournament/relay.js";

/**
 * What the code cells may ask of the page.
 * @typedef {object} Page
 * @property {(name: string, ...values: unknown[]) => Promise<any>} call runs "module:function"
 *   in the lessons' worker, with the page's store as its first argument
 * @property {Host["saveCode"]} saveCode
 * @property {(lessonId: string, field: string, text: string) => void} send
 * @property {Record<string, string>} words
 * @property {string} language
 */

const host = new Host();
// Such a page answers its first taps by itself, so Python must not hold its own download up.
const hasOpening = Boolean(document.getElementById("rt-opening-first"));

/** @type {Page} */
const page = {
  call: (name, ...values) => host.call(name, values),
  saveCode: (note) => host.saveCode(note),
  send(lessonId, field, text) {
    const lesson = host.lessons.find(({ id }) => id === lessonId);
    if (lesson) host.send(lesson, { kind: "Enter", field, text });
  },
  words: settings.words,
  language: settings.language,
};

async function wake() {
  const roots = /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-lesson]"));
  host.lessons = [...roots].map((root) => new Lesson(root, host));
  startSound();
  if (hasOpening) await Promise.all(host.lessons.map((lesson) => host.loadOpening(lesson)));
  for (const lesson of host.lessons) lesson.listen();
  const earlyClicks = window.robotutorEarlyClicks ?? [];
  for (const click of earlyClicks) {
    if (!isStray(click)) for (const lesson of host.lessons) lesson.hear(click);
  }
  listenForDoubleTaps();
  const lessonsOpened = host.work();
  window.robotutorCall = (name, ...values) => host.call(name, values).finally(() => host.refresh());
  document.dispatchEvent(new Event("rt-awake"));
  const tournament = host.lessons.find(({ id }) => id === "tournament/run");
  if (tournament) {
    relay(host, tournament);
    takeHandedInBots(host, tournament);
  }
  const cells = [...document.querySelectorAll(".rt-cell")];
  if (cells.length) {
    // The editor is large, so it does not compete with Python unless the reader is looking at it.
    await Promise.race([lessonsOpened, anyInView(cells)]);
    await wakeEditor(cells, earlyClicks);
  }
  window.robotutorEarlyClicks = undefined;
}

/** @param {Element[]} elements */
function anyInView(elements) {
  return new Promise((resolve) => {
    const watch = new IntersectionObserver((entries) => {
      if (entries.some((entry) => entry.isIntersecting)) resolve(watch.disconnect());
    });
    for (const element of elements) watch.observe(element);
  });
}

/** @param {Element[]} cells @param {MouseEvent[]} earlyClicks to which start.js is still adding */
async function wakeEditor(cells, earlyClicks) {
  const editor = await import("./editor/cells.js").catch(() => null);
  if (editor) editor.wakeCells(page, earlyClicks);
  else for (const cell of cells) showNotice(cell, "cannotLoad", () => location.reload());
}

// Another tab, or a page visited since, may have won stars or changed the child.
let othersWrote = false;
function catchUp() {
  if (othersWrote && !document.hidden) host.refresh();
  othersWrote &&= document.hidden;
}
addEventListener("storage", ({ key }) => {
  othersWrote ||= key === null || key.startsWith(PREFIX);
  catchUp();
});
addEventListener("pageshow", ({ persisted }) => {
  if (persisted) host.refresh();
});
document.addEventListener("visibilitychange", catchUp);
document.addEventListener("rt-download", (news) => {
  for (const lesson of host.lessons) lesson.showDownload(/** @type {CustomEvent} */ (news).detail);
});

window.robotutorStorage = {
  read: (key) => host.storage.read(key),
  replace(key, text) {
    host.storage.replace(key, text);
    host.refresh();
    return true;
  },
};
window.robotutorRuns = true;
if (!hasOpening) host.startPython();
if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", wake);
else wake();

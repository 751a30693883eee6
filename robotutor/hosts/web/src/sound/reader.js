// Reads a step aloud, and then each new reply. It never falls behind the screen.

import { isReading, onChoice } from "./switches.js";
import { hasVoice, hush, isSpeaking, say } from "./voice.js";
import { sentencesOf } from "./wording.js";

/** The lesson that is being read, or a step that has none. @type {Element | null} */
let place = null;
/** Sentences that wait their turn: the step's own, and then its lesson's. @type {string[]} */
let prose = [];
/** @type {string[]} */
let news = [];
/** What has been said since the last tap, and of the goal before that. @type {Set<string>} */
let said = new Set();

/** Read a step from its start. @param {Element} next a lesson, or a step that has none */
export function readStep(next) {
  stop();
  if (!isReading() || !hasVoice()) return;
  place = next;
  prose = sentencesOf(...proseOf(next));
  news = sentencesOf(next.querySelector(".rt-goal"), next.querySelector(".rt-message"));
  said.clear();
  goOn();
}

/** Read the step that the address names, if it is another one. */
export function followAddress() {
  const step = document.getElementById(`step-${document.documentElement.dataset.stage}`);
  const named = step ?? document.getElementById(location.hash.slice(1));
  const next = named?.querySelector("[data-lesson]") ?? named;
  if (next !== place && next?.matches("[data-lesson], .step")) readStep(next);
}

/** Read what is new in a lesson. An answer to a tap interrupts. @param {Element} root @param {boolean} isAnswer */
export function readReply(root, isAnswer) {
  if (!isReading() || !(isAnswer || root === place)) return;
  const goal = sentencesOf(root.querySelector(".rt-goal"));
  const reply = sentencesOf(root.querySelector(".rt-message"));
  if (isAnswer) {
    stop();
    place = root;
    said = new Set(goal.filter((sentence) => said.has(sentence)));
  }
  const inOrder = prose.length ? [...goal, ...reply] : [...reply, ...goal];
  news = inOrder.filter((sentence) => !said.has(sentence));
  goOn();
}

function goOn() {
  const sentence = isSpeaking() ? undefined : (prose.shift() ?? news.shift());
  if (!sentence) return;
  said.add(sentence);
  say(sentence, goOn);
}

function stop() {
  [place, prose, news] = [null, [], []];
  hush();
}

/** A step's words or, on a page that has no steps, the text since the last lesson. @param {Element} from */
function proseOf(from) {
  const step = from.closest(".step");
  if (step) return [step.querySelector(".words")];
  const found = [];
  let before = (from.closest(".spread") ?? from).previousElementSibling;
  while (before && !before.matches(".spread, .rt-cell, [data-lesson], section")) {
    found.unshift(before);
    before = before.previousElementSibling;
  }
  return found;
}

onChoice(() => isReading() || stop());
addEventListener("hashchange", followAddress);
// A browser's voice outlives the page.
addEventListener("pagehide", stop);

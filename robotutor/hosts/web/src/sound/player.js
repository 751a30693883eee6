// Plays the sounds that Python has chosen, and keeps them from piling up.

import { reducedMotion } from "../lesson/motion.js";
import { isSoundOn, onChoice } from "./switches.js";
import { synthesise } from "./synth.js";

const SAME_SOUND_MILLISECONDS = 80; // two that are closer would be heard as one, twice as loud
const WAKING_MILLISECONDS = 500;
const QUEUE_MILLISECONDS = 350;
const LONGEST_QUEUE = 3;

/** @type {AudioContext | null} */
let context = null;
let wokenAt = 0;
/** @type {Record<string, number>} */
const playedAt = {};
/** With reduced motion there are no beats to keep sounds apart, so they take turns. @type {string[]} */
let queue = [];
let queueTimer = 0;

/** iOS lets sound start only from a tap, and stops it again after a call or a locked screen. */
export function wakeSound() {
  if (!isSoundOn() || !window.AudioContext || context?.state === "running") return;
  context ??= new AudioContext();
  context.resume().catch(() => {}); // the next tap tries again
  wokenAt = performance.now();
}

/** @param {string | null | undefined} name */
export function play(name) {
  if (!name || !isSoundOn() || document.hidden) return;
  // The first tap may have come before this script did.
  if (!context && navigator.userActivation?.hasBeenActive) wakeSound();
  const now = performance.now();
  // A context that sleeps would save its sounds up, and play them all at once.
  if (!context || (context.state !== "running" && now - wokenAt > WAKING_MILLISECONDS)) return;
  if (now - (playedAt[name] ?? -Infinity) < SAME_SOUND_MILLISECONDS) return;
  playedAt[name] = now;
  synthesise(context, name);
}

/**
 * Begin a frame's sounds. The board plays those of the beats.
 * @param {import("../lesson/view.js").Cues} cues @param {boolean} isAnswer
 * @param {boolean} hasNewTone without it, a verdict that stays on screen is not sounded again
 * @returns {() => void} to be called when the beats are over
 */
export function beginSounds({ opening, summary, closing }, isAnswer, hasNewTone) {
  if (isAnswer) clearQueue();
  if (isAnswer || hasNewTone) play(opening);
  if (!reducedMotion()) return () => play(closing);
  queue = [...queue, ...summary, ...(closing ? [closing] : [])].slice(-LONGEST_QUEUE);
  if (!queueTimer) playQueue();
  return () => {};
}

function playQueue() {
  const name = queue.shift();
  play(name);
  queueTimer = name ? window.setTimeout(playQueue, QUEUE_MILLISECONDS) : 0;
}

function clearQueue() {
  clearTimeout(queueTimer);
  queue = [];
  queueTimer = 0;
}

onChoice(() => {
  if (isSoundOn()) return;
  clearQueue();
  context?.close();
  context = null;
});

// The device's own voice for the page's language.

import { settings } from "../settings.js";

// Safari calls every voice the default, and lists joke voices before these.
const PLAIN_VOICES = /Samantha|Daniel|Karen|Milena/;
const RATE = 0.95;

/** @type {SpeechSynthesis | undefined} */
const speech = window.speechSynthesis;
/** @type {SpeechSynthesisVoice | undefined} */
let voice;
/** @type {SpeechSynthesisUtterance | null} */
let saying = null;
let isAwake = false;

export const hasVoice = () => Boolean(voice);
export const isSpeaking = () => Boolean(saying);

/** @param {() => void} then called when a voice has been found, or lost */
export function findVoice(then) {
  const rank = (/** @type {SpeechSynthesisVoice} */ each) =>
    2 * Number(each.default) + Number(PLAIN_VOICES.test(each.name));
  const look = () => {
    const hadVoice = hasVoice();
    // A voice that is not local sends the text to a server.
    [voice] = (speech?.getVoices() ?? [])
      .filter(
        ({ localService, lang }) => localService && lang.split(/[-_]/)[0] === settings.language,
      )
      .sort((one, other) => rank(other) - rank(one));
    if (hasVoice() !== hadVoice) then();
  };
  speech?.addEventListener("voiceschanged", look);
  look();
}

/** @param {string} sentence @param {() => void} then called unless it is hushed first */
export function say(sentence, then) {
  if (!voice) return;
  const utterance = new SpeechSynthesisUtterance(sentence);
  Object.assign(utterance, { voice, lang: voice.lang.replace("_", "-"), rate: RATE });
  utterance.onend = utterance.onerror = () => {
    if (saying !== utterance) return;
    saying = null;
    then();
  };
  saying = utterance;
  speech?.speak(utterance);
}

export function hush() {
  if (!saying) return;
  saying = null;
  speech?.cancel();
}

/** iOS speaks a reply only if something has been said from within a tap. */
export function wakeVoice() {
  if (isAwake || !voice) return;
  isAwake = true;
  speech?.speak(Object.assign(new SpeechSynthesisUtterance(""), { voice }));
}

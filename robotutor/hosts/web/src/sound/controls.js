// The two buttons of every step: one reads it aloud, and one switches all sound off or on.

import { parts } from "../lesson/dom.js";
import { settings } from "../settings.js";
import { play, wakeSound } from "./player.js";
import { followAddress, readStep } from "./reader.js";
import { choose, isReading, isSoundOn, onChoice } from "./switches.js";
import { findVoice, hasVoice, wakeVoice } from "./voice.js";

const ICONS = {
  readAloud: `<path d="M3 9.5h3.5L11 5.5v13l-4.5-4H3z" fill="currentColor"/>
    <path d="M14.5 9a4.2 4.2 0 0 1 0 6M17.5 6a8.4 8.4 0 0 1 0 12"/>`,
  sound: `<path d="M9.5 17V6.5l9-2V15M9.5 10l9-2"/>
    <path d="M9.5 17a2.2 2.2 0 1 0 0 .1M18.5 15a2.2 2.2 0 1 0 0 .1" fill="currentColor"/>
    <path class="rt-struck" d="M3 3l18 18"/>`,
};

export function startSound() {
  for (const root of parts(document.body, "[data-lesson]")) {
    root.querySelector(".rt-top")?.append(controlsFor(root));
  }
  for (const step of parts(document.body, ".step")) {
    if (step.querySelector("[data-lesson]")) continue;
    step.querySelector(".words:not(:empty)")?.prepend(controlsFor(step));
  }
  draw();
  onChoice(draw);
  findVoice(() => {
    draw();
    followAddress();
  });
  // A drag ends in no click. These are heard first, as a double tap's guard may stop them.
  for (const kind of ["pointerup", "click", "keydown"]) addEventListener(kind, wakeSound, true);
  addEventListener("click", () => isReading() && wakeVoice(), true);
}

/** @param {Element} place a lesson, or a step that has none */
function controlsFor(place) {
  const controls = document.createElement("div");
  controls.className = "rt-sound";
  controls.append(
    button("readAloud", () => {
      choose({ sound: true, reading: !isReading() });
      readStep(place);
    }),
    button("sound", () => {
      choose({ sound: !isSoundOn(), reading: false });
      wakeSound();
      play("twinkle");
    }),
  );
  return controls;
}

/** @param {keyof typeof ICONS} name @param {() => void} act */
function button(name, act) {
  const element = document.createElement("button");
  element.type = "button";
  element.dataset.switch = name;
  element.setAttribute("aria-label", settings.words[name]);
  element.title = settings.words[name];
  element.innerHTML = `<svg viewBox="0 0 24 24" aria-hidden="true">${ICONS[name]}</svg>`;
  element.addEventListener("click", act);
  return element;
}

function draw() {
  for (const element of parts(document.body, ".rt-sound button")) {
    const isSound = element.dataset.switch === "sound";
    element.setAttribute("aria-pressed", String(isSound ? isSoundOn() : isReading()));
    element.hidden = !isSound && !hasVoice();
  }
}

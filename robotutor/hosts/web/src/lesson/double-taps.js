// Double taps. The second tap must not act on a control that the first one put under the finger.

import { hit } from "./dom.js";

export const MILLISECONDS = 500;
// A child goes on tapping a die while it tumbles, and a move's button comes up in its place.
const MILLISECONDS_AFTER_A_DIE = 1100;
const PIXELS = 30;
const DICE = "[data-die], [data-spot^=die]";
// The bar's lists close when they are used, and leave a lesson under the finger.
const CONTROLS =
  ".rt-board > svg, :is(.rt-blocks, .rt-links, .bar details) :is(button, a, summary, [type=file])";

/** The last tap on a lesson's control. @type {{click: MouseEvent, control: Element, key?: string, isDie: boolean}?} */
let first = null;
/** @type {WeakSet<MouseEvent>} */
const repeats = new WeakSet();

/** For the whole page, as a link to another lesson brings that lesson under the finger. */
export function listenForDoubleTaps() {
  addEventListener("click", (click) => isStray(click) && swallow(click), { capture: true });
  // A pointer that has been elsewhere in between was aimed anew.
  addEventListener("pointermove", (move) => {
    if (first && !isNear(move, first.click)) first = null;
  });
}

/** Whether this is a second tap on another control. It must see every click, in order. @param {MouseEvent} click */
export function isStray(click) {
  // A click from the keyboard or a screen reader has no detail, and cannot miss.
  const control = click.detail ? hit(click, CONTROLS) : null;
  const key = control?.dataset.button;
  if (control && first && isNear(click, first.click)) {
    const wait = first.isDie ? MILLISECONDS_AFTER_A_DIE : MILLISECONDS;
    const isSoon = click.timeStamp - first.click.timeStamp < wait;
    if (isSoon && !isSame(control, key, first)) return true;
    if (isSoon) repeats.add(click);
    if (isSoon && wait > MILLISECONDS) return false; // or steady tapping would never roll again
  }
  first = control && { click, control, key, isDie: Boolean(hit(click, DICE)) };
  return false;
}

/** Whether this is a second tap on the same button or board, which may yet have changed its meaning. @param {MouseEvent} click */
export function isRepeat(click) {
  return repeats.has(click);
}

/** Links and fields never repeat. @param {Element} control @param {string | undefined} key @param {NonNullable<typeof first>} before */
function isSame(control, key, before) {
  if (key === undefined) return control === before.control && control instanceof SVGElement;
  return key === before.key;
}

/** @param {MouseEvent} one @param {MouseEvent} other */
export function isNear(one, other) {
  return Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY) <= PIXELS;
}

/** @param {MouseEvent} click */
function swallow(click) {
  click.preventDefault();
  click.stopPropagation();
}

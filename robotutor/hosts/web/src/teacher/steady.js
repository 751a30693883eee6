// Changes that would move a button wait until the teacher's hand has left that part of the page.

import { arrange } from "../lesson/dom.js";

const MS_AFTER_MOVING = 1500;
const MS_ON_A_BUTTON = 8000;
const MS_AFTER_SHIFT = 500;

/** @type {{target: Node?, time: number, isDown: boolean}} */
let hand = { target: null, time: 0, isDown: false };
/** @type {Map<HTMLElement, () => void>} */
const waiting = new Map();

for (const kind of ["pointermove", "pointerdown", "pointerup", "pointercancel", "wheel"]) {
  addEventListener(
    kind,
    (event) => {
      const { target, buttons } = /** @type {MouseEvent} */ (event);
      hand = { target: /** @type {Node} */ (target), time: performance.now(), isDown: buttons > 0 };
    },
    { capture: true, passive: true },
  );
}
setInterval(() => {
  for (const [element, change] of [...waiting]) whenSteady(element, change);
}, 250);

/** @param {HTMLElement} element */
function isUnderHand(element) {
  const region = element.closest("[role=region]") ?? element;
  if (!region.contains(hand.target)) return false;
  const isAiming = hand.isDown || region.querySelector(":is(a, button):hover");
  return performance.now() - hand.time < (isAiming ? MS_ON_A_BUTTON : MS_AFTER_MOVING);
}

/** Make a change now, or else later, unless a newer one comes for that element.
 * @param {HTMLElement} element @param {() => void} change */
export function whenSteady(element, change) {
  if (isUnderHand(element)) {
    waiting.set(element, change);
  } else {
    waiting.delete(element);
    change();
  }
}

/** A finger gives no warning, so what has just moved takes no taps for a moment. @param {HTMLElement} element */
export function shield(element) {
  element.style.pointerEvents = "none";
  setTimeout(() => element.style.removeProperty("pointer-events"), MS_AFTER_SHIFT);
}

/**
 * Give a list these items. New ones show at once, at its end, and those that must go are dimmed.
 * @param {HTMLElement} list @param {HTMLElement[]} items
 */
export function setItems(list, items) {
  const wanted = new Set(/** @type {Element[]} */ (items));
  for (const item of items) if (item.parentNode !== list) list.append(item);
  for (const item of list.children) item.toggleAttribute("data-gone", !wanted.has(item));
  markFilled(list);
  whenSteady(list, () => {
    const focused = /** @type {HTMLElement?} */ (document.activeElement);
    const hadFocus = list.contains(focused);
    if (items.some((item, index) => list.children[index] !== item)) shield(list);
    arrange(list, items);
    markFilled(list);
    if (!hadFocus || document.activeElement === focused) return;
    const region = /** @type {HTMLElement} */ (list.closest("[role=region]"));
    (focused?.isConnected ? focused : region)?.focus({ preventScroll: true });
  });
}

/** The words for an empty list or table follow it. @param {HTMLElement} list */
function markFilled(list) {
  (list.closest("table") ?? list).toggleAttribute("data-filled", list.childElementCount > 0);
}

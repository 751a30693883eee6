// The words and controls around a board.

import morphdom from "morphdom";
import { hit, part, parts } from "./dom.js";
import { playEffects } from "./motion.js";
import { isAhead } from "./sliders.js";

// Dice in the picture come and go with a throw, and would shift the place of every button.
const CONTROLS =
  ".rt-board [tabindex='0']:not([data-spot^=die]), .rt-blocks :is(button, a, input, textarea)";

/** Logs that have been scrolled. Asking each one would force a layout. @type {WeakSet<Element>} */
const scrolled = new WeakSet();

export class Panel {
  #root;
  /** @type {Record<string, string>} */
  #shown = {};

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#root = root;
    /** @param {Event} scroll */
    const note = (scroll) => {
      const log = hit(scroll, ".rt-log");
      if (log) scrolled.add(log);
    };
    root.addEventListener("scroll", note, { capture: true, passive: true });
  }

  /**
   * Elements stay where they can, so that a finger, the focus or half-typed text is not lost.
   * @param {Record<string, string>} slots
   * @param {boolean} isAnswer whether to speak the message even if it is the same again
   */
  show(slots, isAnswer) {
    for (const [name, markup] of Object.entries(slots)) {
      const slot = part(this.#root, `.rt-${name}`);
      if (name === "message" && isAnswer) {
        slot.innerHTML = markup;
      } else if (markup !== this.#shown[name]) {
        const wanted = /** @type {HTMLElement} */ (slot.cloneNode());
        wanted.innerHTML = markup;
        morphdom(slot, wanted, { childrenOnly: true, getNodeKey, onBeforeElUpdated });
        playEffects(slot);
      }
    }
    this.#shown = slots;
  }

  /** Words of the page's own, until the next frame. @param {string} words */
  warn(words) {
    const slot = part(this.#root, ".rt-warning");
    if (slot.textContent !== words) slot.textContent = words;
    delete this.#shown.warning;
  }

  /** Make a change. If it takes away what has the focus, pass that on. @param {() => void} change */
  keepingFocus(change) {
    const root = this.#root;
    const focused = /** @type {HTMLElement} */ (document.activeElement);
    const place = root.contains(focused) ? parts(root, CONTROLS).indexOf(focused) : null;
    change();
    if (place === null || document.activeElement === focused) return;
    const controls = parts(root, CONTROLS);
    const heir = focused.isConnected
      ? focused
      : (wayOn(root) ?? controls[Math.min(place, controls.length - 1)] ?? root);
    heir.focus({ preventScroll: true });
  }
}

/** The stage's Next, once this lesson is won. @param {HTMLElement} root */
function wayOn(root) {
  const step = root.matches("[data-solved][data-tone=good]") ? root.closest(".step") : null;
  const next = step && part(step, "[data-next]");
  return next?.offsetWidth ? next : null;
}

/** @param {Node} node */
function getNodeKey(node) {
  if (!(node instanceof HTMLElement)) return undefined;
  const { button, field } = node.dataset;
  return button === undefined ? field : `button ${button}`;
}

/** @param {HTMLElement} old @param {HTMLElement} wanted */
function onBeforeElUpdated(old, wanted) {
  const isBeingTyped = "text" in old.dataset && old.dataset.text === wanted.dataset.text;
  if (isBeingTyped || isAhead(old, wanted) || old.isEqualNode(wanted)) return false;
  // News in a log shows its end, even if it had been scrolled back.
  if (scrolled.delete(old)) old.scrollTop = 0;
  return true;
}

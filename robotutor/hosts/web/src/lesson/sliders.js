// Sliders. A frame may answer a value that the finger has since left, and must not pull it back.

import { parts } from "./dom.js";

/** Sliders whose latest value no frame has answered yet. @type {WeakSet<Element>} */
const ahead = new WeakSet();

/** @param {HTMLElement} blocks @param {import("./inputs.js").Send} send */
export function listenToSliders(blocks, send) {
  /** @param {HTMLInputElement} slider */
  const moved = (slider) => {
    ahead.add(slider);
    send({ kind: "Slide", slider: String(slider.dataset.slider), value: Number(slider.value) });
  };
  blocks.addEventListener("input", ({ target }) => {
    if (target instanceof HTMLInputElement && target.dataset.slider) moved(target);
  });
  // One may have been moved before this script came.
  for (const slider of slidersIn(blocks)) if (slider.value !== slider.defaultValue) moved(slider);
}

/** Whether an element must keep its own value against a frame's. @param {Element} old @param {Element} wanted */
export function isAhead(old, wanted) {
  if (!(ahead.has(old) && old instanceof HTMLInputElement)) return false;
  old.defaultValue = String(wanted.getAttribute("value"));
  if (old.value === old.defaultValue) ahead.delete(old);
  return ahead.has(old);
}

/** Put the sliders back where the last frame had them. @param {Element} root */
export function putSlidersBack(root) {
  for (const slider of slidersIn(root))
    if (ahead.delete(slider)) slider.value = slider.defaultValue;
}

/** @param {Element} root */
function slidersIn(root) {
  return /** @type {HTMLInputElement[]} */ (parts(root, "[data-slider]"));
}

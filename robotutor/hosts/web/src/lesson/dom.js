// Small helpers for a lesson's elements.

/** A part that the markup is sure to have. @param {Element} root @param {string} selector */
export function part(root, selector) {
  return /** @type {HTMLElement} */ (root.querySelector(selector));
}

/** @param {Element} root @param {string} selector */
export function parts(root, selector) {
  return /** @type {HTMLElement[]} */ ([...root.querySelectorAll(selector)]);
}

/** The element of this kind at or around an event's target. @param {Event} event @param {string} selector */
export function hit({ target }, selector) {
  return target instanceof Element ? /** @type {HTMLElement?} */ (target.closest(selector)) : null;
}

/** @param {string} markup */
export function svgElement(markup) {
  return svgElements([markup])[0];
}

/** An element for each markup. One call of the parser costs far less than many. @param {string[]} markups */
export function svgElements(markups) {
  if (!markups.length) return [];
  const holder = document.createElementNS("http://www.w3.org/2000/svg", "g");
  holder.innerHTML = markups.join("");
  return /** @type {SVGElement[]} */ ([...holder.children]);
}

/** Give a parent these children, moving as few as can be. @param {Element} parent @param {Element[]} children */
export function arrange(parent, children) {
  const wanted = new Set(children);
  for (const child of [...parent.children]) if (!wanted.has(child)) child.remove();
  let next = parent.firstElementChild;
  for (const child of children) {
    if (child === next) next = next.nextElementSibling;
    else parent.insertBefore(child, next);
  }
}

/** Tell the page of a right or a wrong answer. @param {Element} root @param {boolean} isRight */
export function tellVerdict(root, isRight) {
  root.dispatchEvent(new CustomEvent("rt-verdict", { bubbles: true, detail: isRight }));
}

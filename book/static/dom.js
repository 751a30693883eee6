/**
 * An element that the templates are known to write.
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} kind
 * @returns {T}
 */
export function one(selector, kind) {
  const found = document.querySelector(selector);
  if (!(found instanceof kind)) throw new Error(`The page has no ${selector}`);
  return found;
}

/** @param {string} selector */
export function all(selector) {
  return [...document.querySelectorAll(selector)].filter((found) => found instanceof HTMLElement);
}

/**
 * Resolves with the first element to match, now or after a change of attributes.
 * @param {string} selector
 * @returns {Promise<Element>}
 */
export function whenThereIs(selector) {
  return new Promise((resolve) => {
    const watcher = new MutationObserver(look);
    function look() {
      const found = document.querySelector(selector);
      if (!found) return;
      watcher.disconnect();
      resolve(found);
    }
    watcher.observe(document.body, { subtree: true, attributes: true });
    look();
  });
}

/** Resolves with the first lesson that has woken up, or given up. */
export function firstLessonSettled() {
  return whenThereIs("[data-lesson][data-ready], [data-lesson][data-failed]");
}

/**
 * The id of the lesson that an element belongs to.
 * @param {Element} element
 */
export function lessonOf(element) {
  return element.closest(".spread")?.querySelector("[data-lesson]")?.id ?? "";
}

// Telling the reader that a lesson cannot run. Old syntax: start.js bundles this file.

import { settings } from "./settings.js";

/**
 * Marks the lesson as failed, which brings back its folded answer.
 * @param {Element} root @param {string} reason a key of the words @param {() => void} [retry]
 */
export function showNotice(root, reason, retry) {
  var notice = document.createElement("div");
  var button = document.createElement("button");
  clearNotice(root);
  notice.className = "rt-notice";
  // One alert speaks for the whole page.
  if (!document.querySelector(".rt-notice")) notice.setAttribute("role", "alert");
  notice.appendChild(document.createElement("p")).textContent = settings.words[reason];
  if (retry) {
    button.type = "button";
    button.className = "rt-button rt-primary rt-retry";
    button.textContent = settings.words.retry;
    button.onclick = retry;
    notice.appendChild(button);
  }
  root.insertBefore(notice, root.firstChild);
  root.setAttribute("data-failed", reason);
}

/** @param {Element} root */
export function clearNotice(root) {
  var notice = root.firstChild;
  if (notice && root.hasAttribute("data-failed")) root.removeChild(notice);
  root.removeAttribute("data-failed");
}

// Small helpers for the view's elements. Whatever a child has typed is only ever set as text.

import { hit, part } from "../lesson/dom.js";
import { robotPicture } from "./book.js";

const SECONDS_OF_NOTICE = 8;
let noticeTimer = 0;

/** @param {string} selector */
export const one = (selector) => part(document.body, selector);

/** A copy of one of the page's templates. @param {string} name */
export function made(name) {
  const { content } = /** @type {HTMLTemplateElement} */ (one(`#new-${name}`));
  return /** @type {HTMLElement} */ (document.importNode(content, true).firstElementChild);
}

/** Writes only a change, so that nothing is laid out or read aloud again. @param {Element} element @param {string} text */
export function write(element, text) {
  if (element.textContent === text) return;
  // A new node would make the browser check the page's :has() rules, at a cost for every row.
  if (text && element.firstChild instanceof Text) element.firstChild.data = text;
  else element.textContent = text;
}

/** @param {HTMLElement} root @param {import("./room.js").Child} child */
export function showWho(root, child) {
  const who = part(root, ".room-who");
  write(part(who, "bdi"), child.nickname);
  if (who.dataset.open) return;
  who.dataset.open = child.id;
  part(who, "img").setAttribute("src", robotPicture(child.robot));
}

/** Say something for a few seconds, at the foot of the page. @param {string} text */
export function notify(text) {
  if (text === one("#trouble").textContent) return;
  write(one("#notice"), text);
  clearTimeout(noticeTimer);
  noticeTimer = window.setTimeout(() => write(one("#notice"), ""), 1000 * SECONDS_OF_NOTICE);
}

/** Do something on each click of such an element, and say why if it fails.
 * @param {string} selector @param {(element: HTMLElement) => unknown} act */
export function onClick(selector, act) {
  document.addEventListener("click", async (click) => {
    const element = hit(click, selector);
    try {
      if (element instanceof HTMLElement && !element.closest("[data-gone]")) await act(element);
    } catch (error) {
      notify(/** @type {Error} */ (error).message);
    }
  });
}

/** Make a double click count once. It would open two tabs, or undo itself, or hit the next tile. */
export function dropSecondClicks() {
  addEventListener(
    "click",
    (click) => {
      if (click.detail < 2 || !hit(click, "a, button")) return;
      click.preventDefault();
      click.stopPropagation();
    },
    true,
  );
}

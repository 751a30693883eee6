// The bar at the top: the player, contents, colours and language.

import { one } from "./dom.js";
import { placeOnPage } from "./place.js";
import { showPlayer } from "./player.js";

const SCROLL_TO_SHOW = 80;

export function startBar() {
  const menu = one(".menu", HTMLDetailsElement);
  const player = one(".player", HTMLDetailsElement);
  closeWhenLeft(menu);
  closeWhenLeft(player);
  showPlayer(player);
  showOnScrollingUp(one(".bar", HTMLElement), [menu, player]);
  switchColours(one("#colours", HTMLButtonElement));
  for (const link of document.querySelectorAll("a[data-language]")) {
    if (link instanceof HTMLAnchorElement) keepPlace(link);
  }
}

/** @param {HTMLDetailsElement} menu */
function closeWhenLeft(menu) {
  for (const kind of ["pointerdown", "focusin"]) {
    document.addEventListener(kind, (event) => {
      if (menu.open && !event.composedPath().includes(menu)) menu.open = false;
    });
  }
  menu.addEventListener("keydown", (event) => {
    if (event.key !== "Escape") return;
    menu.open = false;
    menu.querySelector("summary")?.focus();
  });
}

/**
 * A lesson needs the whole screen, so the bar leaves with the page and comes back when asked.
 * @param {HTMLElement} bar
 * @param {HTMLDetailsElement[]} menus
 */
function showOnScrollingUp(bar, menus) {
  let lowest = scrollY;
  let byHand = false;
  for (const kind of ["wheel", "touchmove"]) {
    addEventListener(kind, () => (byHand = true), { passive: true });
  }
  // A link or a key may scroll up to a lesson, and the bar must not land on its goal.
  for (const kind of ["click", "keydown", "hashchange"]) {
    addEventListener(kind, () => (byHand = false));
  }
  let before = scrollY;
  addEventListener("scroll", () => {
    if (scrollY > before || !byHand) lowest = scrollY;
    before = scrollY;
    const isInUse = menus.some((menu) => menu.open);
    bar.classList.toggle("pinned", isInUse || lowest - scrollY > SCROLL_TO_SHOW);
  });
}

/** @param {HTMLButtonElement} button */
function switchColours(button) {
  const page = document.documentElement.dataset;
  const tell = () => button.setAttribute("aria-pressed", String(page.theme === "dark"));
  tell();
  button.addEventListener("click", () => {
    page.theme = page.theme === "dark" ? "light" : "dark";
    tell();
    try {
      localStorage.setItem("robotutor.colours", page.theme);
    } catch {
      // With no storage, the choice lasts for this page.
    }
  });
}

/** @param {HTMLAnchorElement} link */
function keepPlace(link) {
  for (const kind of ["click", "auxclick", "contextmenu"]) {
    link.addEventListener(kind, () => {
      link.search = location.search;
      link.hash = placeOnPage();
    });
  }
}

// Which panel shows. Until the teacher chooses, it is Joining for an empty room, and then Class.

import { parts } from "../lesson/dom.js";
import { onClick, one } from "./elements.js";
import { shield, whenSteady } from "./steady.js";

let isSettled = false;

export function startTabs() {
  for (const region of parts(document.body, "[role=region]")) region.tabIndex = 0; // each scrolls
  showPanel("joining");
  onClick("[data-tab]", ({ dataset }) => {
    isSettled = true;
    showPanel(dataset.tab);
  });
}

/** Leave the invitation, now that somebody has come. */
export function turnToClass() {
  if (isSettled) return;
  const joining = one("[data-panel=joining]");
  whenSteady(joining, () => {
    if (isSettled) return;
    isSettled = true;
    if (joining.contains(document.activeElement)) return;
    showPanel("class");
    shield(one("[data-panel=class]"));
  });
}

/** @param {string} [name] */
function showPanel(name) {
  for (const tab of parts(document.body, "[data-tab]")) {
    tab.setAttribute("aria-pressed", String(tab.dataset.tab === name));
  }
  for (const panel of parts(document.body, "[data-panel]")) {
    panel.hidden = panel.dataset.panel !== name;
  }
}

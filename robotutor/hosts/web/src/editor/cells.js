// Wakes a page's editable cells. This chunk, with CodeMirror, loads only where there are any.

import { DRAFTS } from "../session.js";
import { Cell } from "./cell.js";
import { Runner } from "./runner.js";

/** @param {import("../page.js").Page} page @param {MouseEvent[]} earlyClicks */
export function wakeCells(page, earlyClicks = []) {
  const runner = new Runner();
  const roots = /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".rt-cell"));
  const cells = [...roots].map((root) => new Cell(root, page, runner));
  const keys = cells.map((cell) => cell.settings.key);
  let opening = false;

  async function open() {
    if (opening) return;
    opening = true;
    // Calls are answered in order, so what was typed is saved as the work of the child who leaves.
    for (const cell of cells) cell.close();
    /** @type {[(string | null)[], boolean[], string] | null} */
    const kept = await Promise.all([
      page.call(`${DRAFTS}:kept_code`, keys),
      page.call(`${DRAFTS}:has_other_code`, keys),
      page.call(`${DRAFTS}:author`),
    ]).catch(() => null);
    opening = false;
    for (const [index, cell] of cells.entries()) {
      if (kept) cell.author = kept[2];
      if (kept) cell.open(kept[0][index], kept[1][index]);
      else cell.cannotOpen();
    }
  }

  for (const root of roots) root.addEventListener("rt-wanted", open);
  document.addEventListener("rt-reopened", () => {
    runner.forget();
    open();
  });
  const saveAll = () => {
    for (const cell of cells) cell.save();
  };
  document.addEventListener("visibilitychange", saveAll);
  addEventListener("pagehide", saveAll);
  open();
  for (const click of earlyClicks) for (const cell of cells) cell.hearEarly(click);
}

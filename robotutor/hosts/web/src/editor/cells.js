// Wakes a page's editable cells. This chunk, with CodeMirror, loads only where there are any.

import { PREFIX } from "../storage.js";
import { Cell } from "./cell.js";
import { readKept } from "./draft.js";
import { Runner } from "./runner.js";

/** @param {import("../page.js").Page} page @param {MouseEvent[]} earlyClicks */
export function wakeCells(page, earlyClicks = []) {
  const runner = new Runner();
  const roots = /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".rt-cell"));
  const cells = [...roots].map((root) => new Cell(root, page, runner));
  const keys = cells.map((cell) => cell.settings.key);
  for (const cell of cells) cell.earlier = earlierCells(cell, cells);
  let opening = false;
  let othersWrote = false;

  async function open() {
    if (opening) return;
    opening = true;
    // Calls are answered in order, so what was typed is saved as the work of the child who leaves.
    for (const cell of cells) cell.close();
    const kept = await readKept(page, keys).catch(() => null);
    opening = false;
    for (const [index, cell] of cells.entries()) {
      if (kept) cell.open(kept[index]);
      else cell.cannotOpen();
    }
  }

  async function followOtherTabs() {
    if (!othersWrote || document.hidden) return;
    othersWrote = false;
    const kept = await readKept(page, keys).catch(() => []);
    for (const [index, each] of kept.entries()) cells[index].follow(each);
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
  document.addEventListener("visibilitychange", followOtherTabs);
  addEventListener("storage", ({ key }) => {
    othersWrote ||= Boolean(key?.startsWith(PREFIX));
    followOtherTabs();
  });
  addEventListener("pageshow", ({ persisted }) => {
    othersWrote ||= persisted;
    followOtherTabs();
  });
  open();
  for (const click of earlyClicks) for (const cell of cells) cell.hearEarly(click);
}

/**
 * The editable cell, if any, that starts from each piece of the code before this one.
 * @param {Cell} cell @param {Cell[]} cells
 */
function earlierCells(cell, cells) {
  const plain = cells.slice(0, cells.indexOf(cell)).filter(({ settings }) => !settings.exercise);
  return (cell.settings.earlier ?? []).map((code) => {
    const index = plain.findIndex(({ settings }) => settings.starter.trim() === code.trim());
    return index < 0 ? undefined : plain.splice(index, 1)[0];
  });
}

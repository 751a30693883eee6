// Clicks, forms and files as a presenter's inputs (see tutor/inputs.py).

import { hit } from "./dom.js";
import { readFile } from "./files.js";
import { centreOf } from "./keyboard.js";

/**
 * @typedef {{kind: "Tap", spot: string, x: number, y: number}
 *   | {kind: "Drag", spot: string, x: number, y: number, dropped: boolean}
 *   | {kind: "Press", button: string}
 *   | {kind: "Enter", field: string, text: string}
 *   | {kind: "Slide", slider: string, value: number}
 *   | {kind: "Upload", field: string, files: [string, string][]}
 *   | {kind: "Tick"}} Input
 */
/** @typedef {(input: Input) => void} Send */

/** @param {MouseEvent} click @param {import("./board.js").Board} board @returns {Input?} */
export function inputOfClick(click, board) {
  const button = hit(click, ".rt-blocks [data-button]:not([aria-disabled])");
  if (button) return { kind: "Press", button: String(button.dataset.button) };
  if (!hit(click, ".rt-board > svg")) return null;
  const spot = hit(click, "[data-spot]");
  // A screen reader's click has no place of its own.
  const point = spot && !click.detail ? centreOf(spot) : board.pointAt(click);
  return { kind: "Tap", spot: spot?.dataset.spot ?? "", ...point };
}

/**
 * The number of the control that a tap or a press is on (see tutor/double_taps.py).
 * @param {Input} input @param {Record<string, number>} controls @returns {number | undefined}
 */
export function controlOf(input, controls) {
  if (input.kind === "Press") return controls[input.button];
  return input.kind === "Tap" ? (controls[`mark:${input.spot}`] ?? controls[""]) : undefined;
}

/** Whether an input makes the one before it, which still waits, needless. @param {Input} input @param {Input} [before] */
export function outdates(input, before) {
  if (before?.kind === "Slide") return input.kind === "Slide" && input.slider === before.slider;
  return before?.kind === "Drag" && !before.dropped;
}

/**
 * @param {HTMLElement} blocks @param {Send} send
 * @param {{onReading: () => void, onUnreadable: () => void}} hooks for files that are chosen
 */
export function listenToFields(blocks, send, { onReading, onUnreadable }) {
  blocks.addEventListener("submit", (event) => {
    event.preventDefault();
    const form = /** @type {HTMLFormElement} */ (event.target);
    const { value } = /** @type {HTMLInputElement} */ (form.elements.namedItem("text"));
    send({ kind: "Enter", field: String(form.dataset.field), text: value });
  });

  /** @param {HTMLInputElement} chooser @param {File[]} chosen */
  const upload = async (chooser, chosen) => {
    const { upload: field = "", mostBytes } = chooser.dataset;
    const taken = chooser.multiple ? chosen : chosen.slice(0, 1);
    if (!taken.length) return;
    onReading();
    try {
      const files = await Promise.all(taken.map((file) => readFile(file, Number(mostBytes))));
      send({ kind: "Upload", field, files });
    } catch {
      onUnreadable();
    }
    chooser.value = ""; // so that the same file can be chosen again
  };
  blocks.addEventListener("change", ({ target }) => {
    if (target instanceof HTMLInputElement && target.files) upload(target, [...target.files]);
  });
  // A file dropped a little beside its field would otherwise replace the page.
  blocks.addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  blocks.addEventListener("drop", (event) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (!files.length) return;
    event.preventDefault();
    const chooser = hit(event, "[data-upload]") ?? blocks.querySelector("[data-upload]");
    if (chooser instanceof HTMLInputElement) upload(chooser, files);
  });
}

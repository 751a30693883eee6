// Dragging, by mouse, finger or pen. A plain tap is a click, and inputs.js hears that.

import { hit } from "./dom.js";

const LEAST_DRAG = 10; // pixels: a finger that moves less has tapped

/**
 * @param {import("./board.js").Board} board @param {import("./inputs.js").Send} send
 * @returns {() => boolean} whether the click now being heard only ends a drag
 */
export function listenForDrags(board, send) {
  const { svg } = board;
  /** @type {{down: PointerEvent, spot: string, piece: string, carry?: (right: number, down: number) => void}?} */
  let grip = null;
  let dragged = false;

  svg.addEventListener("pointerdown", (down) => {
    if (!down.isPrimary || down.button) return;
    const { spot = "", drags = "" } = hit(down, "[data-drags]")?.dataset ?? {};
    grip = drags ? { down, spot, piece: drags } : null;
    dragged = false;
  });

  // On the window, as a quick mouse leaves the board before it has been seen to move.
  addEventListener("pointermove", (move) => {
    if (move.pointerId !== grip?.down.pointerId) return;
    const { down, spot } = grip;
    const distance = Math.hypot(move.clientX - down.clientX, move.clientY - down.clientY);
    if (!grip.carry && distance < LEAST_DRAG) return;
    dragged = true;
    const [from, to] = [board.pointAt(down), board.pointAt(move)];
    send({ kind: "Drag", spot, ...to, dropped: false });
    grip.carry ??= board.hold(grip.piece);
    grip.carry(to.x - from.x, to.y - from.y);
  });

  /** @param {PointerEvent} up */
  const letGo = (up) => {
    if (up.pointerId !== grip?.down.pointerId) return;
    const { down, spot, carry } = grip;
    grip = null;
    if (!carry) return;
    board.release();
    const point = board.pointAt(up.type === "pointercancel" ? down : up);
    send({ kind: "Drag", spot, ...point, dropped: true });
  };
  addEventListener("pointerup", letGo);
  addEventListener("pointercancel", letGo);

  // A finger on a piece moves the piece; anywhere else it scrolls the page.
  svg.addEventListener("touchmove", (move) => grip && move.preventDefault(), { passive: false });

  return () => {
    const was = dragged;
    dragged = false;
    return was;
  };
}

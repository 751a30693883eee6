// Dragging, by mouse, finger or pen. A plain tap is a click, and inputs.js hears that.

import { hit } from "./dom.js";
import { centreOf } from "./keyboard.js";

const LEAST_DRAG = 10; // pixels: a finger that moves less has tapped

/**
 * @typedef {object} Grip
 * @property {PointerEvent} down
 * @property {string} spot
 * @property {string} piece
 * @property {{x: number, y: number}} home the middle of the spot, as the piece was picked up
 * @property {(right: number, down: number) => void} [carry]
 */

/**
 * @param {import("./board.js").Board} board @param {import("./inputs.js").Send} send
 * @returns {() => boolean} whether the click now being heard only ends a drag
 */
export function listenForDrags(board, send) {
  const { svg } = board;
  /** @type {Grip?} */
  let grip = null;
  let dragged = false;

  /** Where the piece's middle is drawn, wherever on it the finger is. @param {Grip} held @param {PointerEvent} now */
  const placeOf = ({ down, home }, now) => {
    const [from, to] = [board.pointAt(down), board.pointAt(now)];
    return { x: home.x + to.x - from.x, y: home.y + to.y - from.y };
  };

  svg.addEventListener("pointerdown", (down) => {
    if (!down.isPrimary || down.button) return;
    const handle = hit(down, "[data-drags]");
    const { spot = "", drags = "" } = handle?.dataset ?? {};
    grip = handle && { down, spot, piece: drags, home: centreOf(handle) };
    dragged = false;
  });

  // On the window, as a quick mouse leaves the board before it has been seen to move.
  addEventListener("pointermove", (move) => {
    if (move.pointerId !== grip?.down.pointerId) return;
    const { down, spot, home } = grip;
    const distance = Math.hypot(move.clientX - down.clientX, move.clientY - down.clientY);
    if (!grip.carry && distance < LEAST_DRAG) return;
    dragged = true;
    const place = placeOf(grip, move);
    send({ kind: "Drag", spot, ...place, dropped: false });
    grip.carry ??= board.hold(grip.piece);
    grip.carry(place.x - home.x, place.y - home.y);
  });

  /** @param {PointerEvent} up */
  const letGo = (up) => {
    if (up.pointerId !== grip?.down.pointerId) return;
    const { spot, home, carry } = grip;
    const place = up.type === "pointercancel" ? home : placeOf(grip, up);
    grip = null;
    if (!carry) return;
    board.release();
    send({ kind: "Drag", spot, ...place, dropped: true });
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

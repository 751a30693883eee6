// The board by keyboard: its cells are one Tab stop, arrows move and Enter or Space taps.

import { hit, parts } from "./dom.js";

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const COST_OF_VEERING = 3;

/** In the scene's units. @param {Element} spot */
export function centreOf(spot) {
  const [x, y, width, height] = ["x", "y", "width", "height"].map((name) =>
    Number(spot.getAttribute(name)),
  );
  return { x: x + width / 2, y: y + height / 2 };
}

/** Other spots may overlap, where no arrow could reach them, so each is a stop. @param {Element} layer */
export function setTabStops(layer) {
  const cells = parts(layer, "[data-cell]");
  const stop =
    cells.find((cell) => cell === document.activeElement) ??
    cells.find((cell) => cell.getAttribute("tabindex") === "0") ??
    cells[0];
  for (const spot of parts(layer, "[data-spot]")) {
    const index = spot === stop || !spot.dataset.cell ? "0" : "-1";
    if (spot.getAttribute("tabindex") !== index) spot.setAttribute("tabindex", index);
  }
}

/** @param {import("./board.js").Board} board @param {import("./inputs.js").Send} send */
export function listenForKeys({ svg, spotLayer }, send) {
  setTabStops(spotLayer);
  // Not on the picture itself: a focus listener would make that a Tab stop.
  svg.parentElement?.addEventListener("focusin", () => setTabStops(spotLayer));
  svg.addEventListener("keydown", (event) => {
    const spot = hit(event, "[data-spot]");
    if (!spot || event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.key === "Enter" || event.key === " ") {
      if (!event.repeat) send({ kind: "Tap", spot: String(spot.dataset.spot), ...centreOf(spot) });
    } else if (event.key in ARROWS) {
      const kind = spot.dataset.cell ? "[data-cell]" : "[data-spot]";
      nearest(spot, parts(spotLayer, kind), ARROWS[event.key])?.focus();
    } else {
      return;
    }
    event.preventDefault();
  });
}

/** @param {Element} from @param {HTMLElement[]} spots @param {[number, number]} direction */
function nearest(from, spots, [right, down]) {
  const start = centreOf(from);
  const ahead = spots
    .map((spot) => {
      const { x, y } = centreOf(spot);
      const along = (x - start.x) * right + (y - start.y) * down;
      const across = Math.abs((x - start.x) * down + (y - start.y) * right);
      return { spot, along, cost: along + COST_OF_VEERING * across };
    })
    .filter(({ along }) => along > 0);
  return ahead.sort((one, other) => one.cost - other.cost)[0]?.spot;
}

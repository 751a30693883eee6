// Glides and effects.

const calm = matchMedia("(prefers-reduced-motion: reduce)");
const TURN = /rotate\((.+?)deg\)/;
const EFFECT_MILLISECONDS = 400;

/** @type {Record<string, string[]>} */
const EFFECTS = {
  shake: [0, -9, 8, -6, 4, 0].map((shift) => `translateX(${shift}px)`),
  tumble: ["rotate(-360deg) scale(0.6)", "rotate(-90deg) scale(1.15)", "rotate(0deg) scale(1)"],
  pop: ["scale(0.2)", "scale(1.2)", "scale(1)"],
};

export const reducedMotion = () => calm.matches;

/** An element, with its parts that match. @param {Element} element @param {string} selector */
function within(element, selector) {
  const found = [element, ...element.querySelectorAll(selector)];
  return /** @type {SVGElement[]} */ (found.filter((each) => each.matches(selector)));
}

/**
 * Move a piece, and its keyed parts, from where the ones that they replace stood.
 * @param {Element} old @param {Element} piece @param {KeyframeAnimationOptions} timing
 */
export function glide(old, piece, timing) {
  if (reducedMotion()) return;
  const before = new Map(within(old, "[data-key]").map((group) => [group.dataset.key, group]));
  for (const group of within(piece, "[data-key]")) {
    const was = before.get(group.dataset.key);
    if (!was) continue;
    const [from, to] = [was, group].map((each) => ({
      transform: each.style.transform,
      opacity: each.getAttribute("opacity") ?? "1",
    }));
    if (from.transform === to.transform && from.opacity === to.opacity) continue;
    group.animate(
      [{ ...from, transform: shortWayRound(from.transform, to.transform) }, to],
      timing,
    );
  }
}

/** @param {string} from @param {string} to */
function shortWayRound(from, to) {
  const [start, end] = [from, to].map((transform) => Number(TURN.exec(transform)?.[1] ?? 0));
  return from.replace(TURN, `rotate(${start + 360 * Math.round((end - start) / 360)}deg)`);
}

/** @param {Element} element */
export function playEffects(element) {
  if (reducedMotion()) return;
  for (const group of within(element, "[data-effect]")) {
    const transform = EFFECTS[String(group.dataset.effect)];
    group.animate({ transform }, { duration: EFFECT_MILLISECONDS, easing: "ease-out" });
  }
}

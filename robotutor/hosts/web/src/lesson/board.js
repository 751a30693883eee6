// A lesson's picture: it plays beats, glides pieces by key and keeps the spots that take taps.

import { play } from "../sound/player.js";
import { arrange, part, parts, svgElements } from "./dom.js";
import { glide, playEffects, reducedMotion } from "./motion.js";

/** @typedef {import("./view.js").Scene} Scene */
/** @typedef {import("./view.js").Parts} Parts */

const LAST_GLIDE = { duration: 150, easing: "ease-out" };
const LARGE_BOARD = 1400; // in the scene's units: higher than any of the book's own
const TO_FEET = 100; // from the pointer over a robot's head

/** By key, an element for each part that is new. @param {Parts} all @param {(key: string, markup: string) => boolean} isNew */
function parsed(all, isNew) {
  const wanted = [...all].filter(([key, markup]) => isNew(key, markup));
  const elements = svgElements(wanted.map(([, markup]) => markup));
  return new Map(wanted.map(([key], index) => [key, elements[index]]));
}

export class Board {
  /** Each piece's element, and its markup unless the book drew it. */
  #pieces = /** @type {Map<string, {element: SVGElement, markup?: string}>} */ (new Map());
  /** @type {Parts} */
  #spots = new Map();
  #ground = "";
  #held = "";
  #timer = 0;
  /** When the beat that came ahead of its frame began, if one did. @type {number?} */
  #aheadSince = null;
  /** Jumps to the end of the beats, while they play. @type {(() => void) | null} */
  #skip = null;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.svg = /** @type {SVGSVGElement} */ (root.querySelector(".rt-board > svg"));
    this.spotLayer = part(this.svg, ".rt-spots");
    for (const element of /** @type {any[]} */ (parts(this.svg, ".rt-pieces > *"))) {
      this.#pieces.set(element.dataset.key, { element });
    }
  }

  /**
   * @param {Scene[]} beats @param {Scene} scene @param {() => void} done
   * @param {boolean} isAnswer whether effects play even on pieces that have not changed
   */
  play(beats, scene, isAnswer, done) {
    clearTimeout(this.#timer);
    const scenes = [...(reducedMotion() ? [] : beats), scene];
    /** @param {number} index @param {number?} since when it was begun, if that was ahead */
    const step = (index, since = null) => {
      const { time } = scenes[index];
      const isUnderWay = since !== null && time !== undefined;
      if (!isUnderWay) this.#begin(scenes[index], isAnswer && index === 0);
      this.#skip = time === undefined ? null : () => step(scenes.length - 1);
      if (time === undefined) return done();
      const left = isUnderWay ? since + time - performance.now() : time;
      this.#timer = window.setTimeout(step, left, index + 1);
    };
    const since = this.#aheadSince;
    this.#aheadSince = null;
    step(0, since);
  }

  /** Begin the first beat of the next `play`. @param {Scene} beat */
  playAhead(beat) {
    clearTimeout(this.#timer);
    this.#skip = null;
    this.#aheadSince = performance.now();
    this.#begin(beat, true);
  }

  /** @param {Scene} scene @param {boolean} allEffects */
  #begin(scene, allEffects) {
    const { time, sound } = scene;
    this.#paint(scene, time === undefined ? LAST_GLIDE : { duration: time }, allEffects);
    play(sound);
  }

  cutShort() {
    clearTimeout(this.#timer);
    this.#skip?.();
  }

  /** Elements stay where they can, so that a finger or the focus on one is not lost. @param {Parts} spots */
  showSpots(spots) {
    const known = new Map(parts(this.spotLayer, "*").map((spot) => [spot.dataset.spot, spot]));
    const changed = parsed(
      spots,
      (key, markup) => !known.has(key) || this.#spots.get(key) !== markup,
    );
    const elements = [...spots.keys()].flatMap((key) => {
      const [old, fresh] = [known.get(key), changed.get(key)];
      if (!old || !fresh) return old ?? fresh ?? [];
      old.removeAttribute("data-drags");
      for (const { name, value } of fresh.attributes) old.setAttribute(name, value);
      return old;
    });
    arrange(this.spotLayer, elements);
    this.#spots = spots;
  }

  /** Lift a piece. It follows the function returned, whatever frames come. @param {string} key */
  hold(key) {
    const piece = this.#pieces.get(key);
    if (!piece) return () => {};
    this.#held = key;
    piece.markup = undefined;
    const { style } = piece.element;
    const rest = style.transform;
    return (/** @type {number} */ right, /** @type {number} */ down) => {
      style.transform = rest.replace(
        /translate\(([^,)]+)(?:,([^)]+))?\)/,
        (_all, x, y = "0") => `translate(${parseFloat(x) + right}px, ${parseFloat(y) + down}px)`,
      );
    };
  }

  release() {
    this.#held = "";
  }

  /** Where a pointer was in the scene, though the page has scrolled since. @param {MouseEvent} event */
  pointAt({ pageX, pageY }) {
    const onScreen = new DOMPoint(pageX - scrollX, pageY - scrollY);
    const { x, y } = onScreen.matrixTransform(this.svg.getScreenCTM()?.inverse());
    return { x, y };
  }

  /** @param {Scene} scene @param {KeyframeAnimationOptions} timing @param {boolean} allEffects */
  #paint(scene, timing, allEffects) {
    this.#fit(scene);
    const [ground] = scene.ground.values();
    if (ground !== this.#ground) part(this.svg, ".rt-ground").innerHTML = ground;
    this.#ground = ground;

    const before = this.#pieces;
    const fresh = parsed(scene.pieces, (key, markup) => {
      const old = before.get(key);
      return !old || (old.markup !== markup && key !== this.#held);
    });
    this.#pieces = new Map();
    for (const [key, markup] of scene.pieces) {
      const element = fresh.get(key);
      const piece = element ? { element, markup } : before.get(key);
      if (piece) this.#pieces.set(key, piece);
    }
    const elements = [...this.#pieces.values()].map(({ element }) => element);
    arrange(part(this.svg, ".rt-pieces"), elements);
    for (const [key, { element }] of this.#pieces) {
      const old = before.get(key)?.element;
      if (old && old !== element) glide(old, element, timing);
      if (allEffects || old !== element) playEffects(element);
    }
    const pointer = fresh.get("turn");
    if (pointer && before.has("turn") && scene.height > LARGE_BOARD) this.#follow(pointer);
  }

  /** A large board scrolls, so keep whoever's turn it is in sight. @param {Element} pointer */
  #follow(pointer) {
    // It is still gliding, so its own box is where it was.
    const { e, f } = new DOMMatrix(/** @type {SVGElement} */ (pointer).style.transform);
    const { x, y } = new DOMPoint(e, f + TO_FEET).matrixTransform(this.svg.getScreenCTM() ?? {});
    if (!this.svg.clientHeight || this.svg.contains(document.elementFromPoint(x, y))) return;
    scrollBy({ top: y - innerHeight / 3, behavior: reducedMotion() ? "instant" : "smooth" });
  }

  /** @param {Scene} scene */
  #fit({ width, height, name }) {
    const { svg } = this;
    if (name) svg.setAttribute("aria-label", name);
    svg.parentElement?.toggleAttribute("data-large", height > LARGE_BOARD);
    if (svg.getAttribute("viewBox") === `0 0 ${width} ${height}`) return;
    svg.setAttribute("viewBox", `0 0 ${width} ${height}`);
    svg.style.setProperty("--rt-wide", String(width));
    svg.style.setProperty("--rt-high", String(height));
  }
}

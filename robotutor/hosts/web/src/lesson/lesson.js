// One lesson's root: it shows frames and passes inputs to the host.

import { clearNotice, showNotice } from "../notice.js";
import { settings } from "../settings.js";
import { beginSounds } from "../sound/player.js";
import { readReply } from "../sound/reader.js";
import { Board } from "./board.js";
import { clearCelebrations } from "./celebration.js";
import { part, svgElement, tellVerdict } from "./dom.js";
import { isRepeat } from "./double-taps.js";
import { handOver } from "./files.js";
import { controlOf, inputOfClick, listenToFields } from "./inputs.js";
import { listenForKeys, setTabStops } from "./keyboard.js";
import { reducedMotion } from "./motion.js";
import { Panel } from "./panel.js";
import { listenForDrags } from "./pointer.js";
import { listenToSliders, putSlidersBack } from "./sliders.js";
import { View } from "./view.js";

/** @typedef {import("./inputs.js").Input} Input */
/**
 * What runs a lesson: the page's host, or a cell's live outputs.
 * @typedef {object} LessonHost
 * @property {(lesson: Lesson, input: Input, isRepeat?: boolean) => void} send
 * @property {(lesson: Lesson) => void} tick
 * @property {() => void} retry
 */

// Milliseconds. Behind a shorter animation, such as one step, the reply would only flicker.
const LONG_ANIMATION = 900;

export class Lesson {
  // These two outlast the worker, so that the lesson opens the same way in the next one.
  address = location.href;
  seed = crypto.getRandomValues(new Uint32Array(1))[0];
  /** Stored answers, until Python has caught up with them. @type {import("./opening.js").Opening?} */
  opening = null;
  #root;
  #host;
  #board;
  #panel;
  #view = new View();
  /** Each control's number, which changes with its meaning. @type {Record<string, number>} */
  #controls = {};
  /** The number of the control that the last tap acted on. @type {number | undefined} */
  #aimedAt;
  #pause = 0;

  /** @param {HTMLElement} root @param {LessonHost} host */
  constructor(root, host) {
    this.id = String(root.dataset.lesson ?? root.dataset.output);
    this.#root = root;
    this.#host = host;
    this.#board = new Board(root);
    this.#panel = new Panel(root);
    const waking = root.appendChild(document.createElement("span"));
    waking.className = "rt-waking";
    waking.textContent = settings.words.waking;
  }

  /** Pass the child's inputs to the host from now on. */
  listen() {
    const root = this.#root;
    /** @param {Input} input */
    const send = (input) => this.#host.send(this, input);
    const endsDrag = listenForDrags(this.#board, send);
    clearCelebrations(root);
    listenForKeys(this.#board, send);
    listenToFields(part(root, ".rt-blocks"), send, {
      onReading: () => this.failed || this.awaitAnswer(),
      onUnreadable: () => {
        this.answered();
        this.warn(settings.words.cannotRead);
      },
    });
    listenToSliders(part(root, ".rt-blocks"), send);
    part(root, ".rt-blocks").addEventListener("click", (click) => this.hear(click));
    this.#board.svg.addEventListener("click", (click) => endsDrag() || this.hear(click));
  }

  get failed() {
    return this.#root.hasAttribute("data-failed");
  }

  get hasShown() {
    return this.#root.hasAttribute("data-ready");
  }

  get isWaiting() {
    return this.#root.hasAttribute("data-pending");
  }

  get atRest() {
    return this.#root.matches("[data-ready]:not([data-pending], [data-playing], [data-busy])");
  }

  /** Whether the reader is looking at it, or about to. Off stage, it has no box. */
  get wanted() {
    const { top, bottom } = this.#root.getBoundingClientRect();
    return this.#root.matches(":target") || (bottom > 0 && top < innerHeight);
  }

  /** @param {MouseEvent} click */
  hear(click) {
    const isOurs = this.#root.contains(/** @type {Node} */ (click.target));
    const input = isOurs && inputOfClick(click, this.#board);
    if (!input) return;
    // Where the answer is in, a stray tap is dropped here, and cuts no animation short.
    if (isRepeat(click) && !this.isWaiting && !this.canRepeat(input)) return;
    this.#host.send(this, input, isRepeat(click));
  }

  /** Remember the control that an input is about to act on. @param {Input} input */
  noteAim(input) {
    if (input.kind === "Press" || input.kind === "Tap")
      this.#aimedAt = controlOf(input, this.#controls);
  }

  /** Whether an input's control is still the one that the last tap acted on. @param {Input} input */
  canRepeat(input) {
    return this.#aimedAt !== undefined && this.#aimedAt === controlOf(input, this.#controls);
  }

  /** Take away text that was typed but never sent, so that the next child does not get it. */
  clearFields() {
    for (const form of this.#root.querySelectorAll("form")) form.reset();
  }

  awaitAnswer() {
    this.#mark({ pending: true });
    this.#board.cutShort();
  }

  answered() {
    this.#mark({ pending: false });
  }

  /** Stop waiting, as no answer will come. */
  stop() {
    clearTimeout(this.#pause);
    putSlidersBack(this.#root);
    this.answered();
  }

  /** Words of the page's own, until the next frame. @param {string} words */
  warn(words) {
    this.#panel.warn(words);
  }

  /** Begin an answer's animation, while Python draws the rest. @param {import("./view.js").Ahead} beat */
  showAhead(beat) {
    if (reducedMotion()) return;
    this.#addSprites(beat);
    this.#mark({ playing: true });
    this.#board.playAhead({ ...beat, ground: new Map(beat.ground), pieces: new Map(beat.pieces) });
  }

  /** @param {import("./view.js").Update} update @param {boolean} canSave @param {Input} [cause] */
  show(update, canSave, cause) {
    const { beats, scene, spots } = this.#view.whole(update);
    const isPassing = cause?.kind === "Tick" || (cause?.kind === "Drag" && !cause.dropped);
    const isAnswer = Boolean(cause) && !isPassing;
    const { solved, busy, pause, slots } = update;
    clearTimeout(this.#pause);
    this.#controls = update.controls;
    // Python learns that a write failed only with the next request.
    if (!canSave && cause) slots.warning ||= settings.words.cannotSave;
    const root = this.#root;
    this.#addSprites(update);
    this.#mark({ acting: beats.reduce((sum, { time = 0 }) => sum + time, 0) > LONG_ANIMATION });
    const hasNewTone = root.dataset.tone !== update.tone;
    this.#panel.keepingFocus(() => {
      root.dataset.tone = update.tone;
      this.#mark({ ready: true, boardless: !scene, solved, busy, playing: true });
      this.#panel.show(slots, isAnswer);
      this.#board.showSpots(spots);
      setTabStops(this.#board.spotLayer);
    });
    root.setAttribute("aria-label", part(root, ".rt-goal").textContent);
    // An exercise's verdict stays up through other taps, so its cell tells of each run.
    if (isAnswer && !root.matches("[data-exercise]") && ["good", "wrong"].includes(update.tone))
      tellVerdict(root, update.tone === "good");
    if (update.download) handOver(update.download);
    if (isAnswer || cause?.kind !== "Drag") readReply(root, isAnswer);
    // A lesson that opens, or is drawn again, is silent.
    const endSounds = cause && beginSounds(update.cues, isAnswer, hasNewTone);

    const rest = () => {
      endSounds?.();
      this.#mark({ playing: false, acting: false });
      if (busy) this.#host.tick(this);
      else if (pause) this.#pause = window.setTimeout(() => this.#host.tick(this), pause);
    };
    if (scene) this.#board.play(beats, scene, isAnswer, rest);
    else rest();
  }

  /** Take in an update whose frame is on the page already. @param {import("./view.js").Update} update */
  catchUp(update) {
    this.#view.whole(update);
    this.#addSprites(update);
  }

  /** @param {{sprites: Record<string, string>}} news */
  #addSprites({ sprites }) {
    // The page's first store of sprites is never off stage, where a gradient would not be drawn.
    const defs = part(document.body, ".rt-sprites defs");
    for (const [id, markup] of Object.entries(sprites)) {
      if (!document.getElementById(id)) defs.append(svgElement(markup));
    }
  }

  /** @param {boolean} ready whether a tap would be answered now */
  markReady(ready) {
    this.#mark({ ready });
  }

  /** Tell a child who is waiting how much of Python has come. @param {number} percent */
  showDownload(percent) {
    if (!this.#root.matches("[data-pending]:not([data-ready])")) return;
    part(this.#root, ".rt-waking").textContent = `${settings.words.waking} ${percent}%`;
  }

  /** @param {string} reason a key of the page's words */
  fail(reason) {
    this.#mark({ ready: false, pending: false, busy: false, playing: false });
    showNotice(this.#root, reason, reason === "oldBrowser" ? undefined : () => this.#host.retry());
  }

  revive() {
    this.#panel.keepingFocus(() => clearNotice(this.#root));
  }

  /** @param {Record<string, boolean>} states */
  #mark(states) {
    for (const [name, on] of Object.entries(states)) this.#root.toggleAttribute(`data-${name}`, on);
  }
}

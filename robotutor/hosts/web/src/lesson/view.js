// Frames as they come from Python. Its other half is hosts/page/view.py.

/** Keys and markup, which is null where it is the same as last time. @typedef {[string, string | null][]} News */
/** @typedef {Map<string, string>} Parts */
/** @template T @typedef {{width: number, height: number, ground: T, pieces: T, time?: number, sound?: string | null, name?: string}} Layers */
/** @typedef {Layers<Parts>} Scene */
/** An update's first beat, sent whole before it. @typedef {Layers<[string, string][]> & {time: number, sprites: Record<string, string>}} Ahead */
/** As in tutor/soundtrack.py. @typedef {{opening: string | null, summary: string[], closing: string | null}} Cues */
/**
 * @typedef {object} Update
 * @property {Record<string, string>} slots
 * @property {Layers<News>[]} beats
 * @property {Cues} cues
 * @property {Layers<News> | null} scene
 * @property {News} spots
 * @property {Record<string, string>} sprites
 * @property {Record<string, number>} controls
 * @property {string} tone
 * @property {boolean} solved
 * @property {boolean} busy
 * @property {number} pause
 * @property {{name: string, content: string} | null} download
 */

/** Fills in the markup that an update leaves out. It must see every update, in order. */
export class View {
  /** @type {Record<string, Parts>} */
  #known = {};

  /** @param {Update} update */
  whole(update) {
    return {
      beats: update.beats.map((beat) => this.#scene(beat)),
      scene: update.scene && this.#scene(update.scene),
      spots: this.#parts("spots", update.spots),
    };
  }

  /** @param {Layers<News>} layers @returns {Scene} */
  #scene(layers) {
    const ground = this.#parts("ground", layers.ground);
    return { ...layers, ground, pieces: this.#parts("pieces", layers.pieces) };
  }

  /** @param {string} layer @param {News} news */
  #parts(layer, news) {
    const known = this.#known[layer];
    const parts = new Map(news.map(([key, markup]) => [key, markup ?? known.get(key) ?? ""]));
    this.#known[layer] = parts;
    return parts;
  }
}

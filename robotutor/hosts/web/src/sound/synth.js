// What each sound is made of. The names are those of picture/sound.py, which says what they are for.

/**
 * A wave that slides from one pitch to another and dies away. For noise, the pitch is its filter's.
 * @typedef {[wave: OscillatorType | "noise", start: number, seconds: number, loudness: number,
 *   hertz: number, endHertz?: number]} Note
 */

// The tunes share one chord and its neighbours, so that two of them agree if they overlap.
const [C5, E5, G5, A5, C6, E6, G6, C7] = [523, 659, 784, 880, 1047, 1319, 1568, 2093];
const ATTACK_SECONDS = 0.006; // any shorter, and a note begins with a click
const SILENCE = 0.001;

/**
 * Bells, one after another. The last one rings on.
 * @param {number[]} pitches @param {number} gap @param {number} ring @returns {Note[]}
 */
function bells(pitches, gap, ring, loudness = 0.14) {
  return pitches.flatMap((hertz, index) => {
    const seconds = index === pitches.length - 1 ? ring : gap * 2.5;
    return /** @type {Note[]} */ ([
      ["sine", index * gap, seconds, loudness, hertz],
      ["sine", index * gap, seconds / 2, loudness / 5, hertz * 2],
    ]);
  });
}

/** Wood on a table. @param {number} start @param {number} hertz @param {number} loudness @returns {Note[]} */
function knock(start, hertz, loudness) {
  return [
    ["triangle", start, 0.06, loudness, hertz, hertz * 0.7],
    ["noise", start, 0.035, loudness, hertz * 3],
  ];
}

/** A tablet's speaker gives little below 200 Hz, so even the thuds start above that. @type {Record<string, Note[]>} */
export const SOUNDS = {
  step: [["triangle", 0, 0.09, 0.16, 440, 300]],
  drive: [0, 0.06, 0.12, 0.18].map((start) => ["triangle", start, 0.09, 0.12, 230, 180]),
  die: [
    ...knock(0, 620, 0.2),
    ...knock(0.11, 760, 0.17),
    ...knock(0.2, 560, 0.14),
    ...knock(0.27, 700, 0.11),
    ...knock(0.32, 640, 0.08),
  ],
  teleport: [0, 0.08, 0.16].map((start) => ["sine", start, 0.18, 0.12, 400 + start * 2000, 1500]),
  jetpack: [
    ["noise", 0, 0.55, 0.3, 500, 1800],
    ["sine", 0, 0.55, 0.1, 260, 700],
  ],
  shot: [
    ["triangle", 0, 0.22, 0.2, 1100, 220],
    ["noise", 0, 0.06, 0.15, 1600],
  ],
  rocket: [
    ["noise", 0, 0.45, 0.35, 1800, 500],
    ["triangle", 0, 0.35, 0.12, 240, 620],
  ],
  miss: [["noise", 0, 0.28, 0.4, 1100, 400]],
  twinkle: bells([G5, C6], 0.07, 0.3, 0.1),
  ram: [...knock(0, 300, 0.22), ["triangle", 0.01, 0.36, 0.2, 250, 110]],
  hit: [
    ["noise", 0, 0.14, 0.25, 1400, 700],
    ["triangle", 0, 0.24, 0.14, 370, 340],
    ["sine", 0, 0.2, 0.07, 905],
  ],
  zap: [0, 0.06, 0.12, 0.18].map((start) => ["sawtooth", start, 0.09, 0.08, 900, 380]),
  boom: [
    ["noise", 0, 0.6, 0.5, 800, 140],
    ["sine", 0, 0.45, 0.2, 220, 60],
  ],
  ore: bells([E6, G6, C7], 0.06, 0.35, 0.1),
  delivery: [...knock(0, 420, 0.14), ...bells([C5, G5, C6], 0.09, 0.4, 0.12)],
  wrong: [
    ["sine", 0, 0.2, 0.14, 392],
    ["sine", 0.14, 0.32, 0.12, 330],
  ],
  star: bells([G5, C6, E6, G6], 0.09, 0.6),
  game_over: bells([G5, E5, C5], 0.18, 0.6, 0.1),
  fanfare: [
    ...bells([C5, E5, G5, C6, A5, C6, E6], 0.12, 0.7),
    ["triangle", 0.72, 0.7, 0.07, C5],
    ["triangle", 0.72, 0.7, 0.07, G5],
  ],
};

/** @type {AudioBuffer | undefined} */
let hiss;

/** Make a sound now. @param {BaseAudioContext} context @param {string} name */
export function synthesise(context, name) {
  const now = context.currentTime;
  for (const [wave, delay, seconds, loudness, hertz, endHertz = hertz] of SOUNDS[name]) {
    const [start, end] = [now + delay, now + delay + seconds];
    const { source, output, pitch } = wave === "noise" ? noise(context) : tone(context, wave);
    pitch.setValueAtTime(hertz, start).exponentialRampToValueAtTime(endHertz, end);
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(loudness, start + ATTACK_SECONDS)
      .exponentialRampToValueAtTime(SILENCE, end);
    output.connect(envelope).connect(context.destination);
    source.start(start);
    source.stop(end);
  }
}

/** @param {BaseAudioContext} context @param {OscillatorType} type */
function tone(context, type) {
  const source = new OscillatorNode(context, { type });
  return { source, output: /** @type {AudioNode} */ (source), pitch: source.frequency };
}

/** @param {BaseAudioContext} context */
function noise(context) {
  if (!hiss) {
    hiss = context.createBuffer(1, context.sampleRate, context.sampleRate);
    hiss.copyToChannel(
      new Float32Array(hiss.length).map(() => Math.random() * 2 - 1),
      0,
    );
  }
  const source = new AudioBufferSourceNode(context, { buffer: hiss });
  const output = source.connect(new BiquadFilterNode(context, { type: "bandpass" }));
  return { source, output, pitch: /** @type {BiquadFilterNode} */ (output).frequency };
}

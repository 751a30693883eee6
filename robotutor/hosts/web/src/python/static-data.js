// A snapshot begins with data that the wasm file brings too, nearly unchanged. It travels as the
// XOR of the two, which is nearly all zeros and saves 1.4 MB.

const STATIC_WORDS = 2 ** 20;

/** A view of it, which is true until the instance first runs. @param {WebAssembly.Instance} instance */
export function staticData(instance) {
  const memory = /** @type {WebAssembly.Memory} */ (instance.exports.memory);
  return new Int32Array(memory.buffer, 0, STATIC_WORDS);
}

/** Take the data out of a snapshot, or put it back. @param {Uint8Array} snapshot @param {Int32Array} data */
export function toggleStaticData(snapshot, data) {
  const [, headerLength] = new Uint32Array(snapshot.buffer, snapshot.byteOffset, 2);
  const heap = new Int32Array(snapshot.buffer, snapshot.byteOffset + headerLength, data.length);
  for (let index = 0; index < data.length; index++) heap[index] ^= data[index];
}

// Keeping leftovers out of Python's memory while a snapshot is made, as they would not compress.

const SMALLEST_GAP = 4;
const ALLOCATOR_FIELDS = 5; // of PyMemAllocatorEx: a context, malloc, calloc, realloc and free

/**
 * Make Python's malloc and realloc give out zeros. An object seldom fills its block, and the rest
 * would keep what was there before. Only the function table changes, which no snapshot holds.
 * @param {any} exports of an instance that has not yet run
 */
export function zeroNewBlocks(exports) {
  const { memory, __indirect_function_table: table, malloc_usable_size: sizeOf } = exports;
  const scratch = memory.buffer.byteLength - 4 * ALLOCATOR_FIELDS;
  const fields = new Uint32Array(memory.buffer, scratch);
  exports.PyMem_GetAllocator(0, scratch);
  const [, mallocAt, , reallocAt] = fields;
  fields.fill(0);

  const [malloc, realloc] = [table.get(mallocAt), table.get(reallocAt)];
  /** @param {number} block @param {number} kept how many of its bytes are in use */
  const zeroed = (block, kept) => {
    new Uint8Array(memory.buffer, block, sizeOf(block)).fill(0, kept);
    return block;
  };
  table.set(
    mallocAt,
    forTable((context, size) => zeroed(malloc(context, size), 0)),
  );
  table.set(
    reallocAt,
    forTable((context, old, size) => {
      const kept = Math.min(sizeOf(old), size);
      return zeroed(realloc(context, old, size), kept);
    }),
  );
}

/**
 * A table takes only WebAssembly's functions, so this goes in and out of a tiny module.
 * @param {(...numbers: number[]) => number} call
 */
function forTable(call) {
  const [i32, name] = [0x7f, "f".charCodeAt(0)];
  const header = [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0];
  const types = [1, 5 + call.length, 1, 0x60, call.length, ...Array(call.length).fill(i32), 1, i32];
  const imports = [2, 7, 1, 1, name, 1, name, 0, 0];
  const exports = [7, 5, 1, 1, name, 0, 0];
  const bytes = new Uint8Array([...header, ...types, ...imports, ...exports]);
  return new WebAssembly.Instance(new WebAssembly.Module(bytes), { f: { f: call } }).exports.f;
}

/** Fill every free block with zeros. @param {any} emscripten */
export function wipeFreeMemory(emscripten) {
  const top = emscripten._sbrk(0);
  const taken = [];
  for (let size = 2 ** 16; size >= SMALLEST_GAP; size /= 2) {
    let start = 0;
    while (start + size < top) {
      start = emscripten._malloc(size);
      emscripten.HEAPU8.fill(0, start, start + emscripten._malloc_usable_size(start));
      taken.push(start);
    }
  }
  for (const start of taken) emscripten._free(start);
}

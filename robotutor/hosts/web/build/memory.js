// Making snapshots of Python's memory.

import { loadInterpreter } from "../src/python/interpreter.js";
import { PYODIDE } from "./files.js";

/** @typedef {import("../src/python/interpreter.js").Pyodide} Pyodide */

// A snapshot is restored into memory of this size, before anything can make it grow.
const FIRST_HEAP = 30 * 2 ** 20;
const SMALLEST_GAP = 16;

/** A Python of which a snapshot can be made. @param {Uint8Array} [snapshot] to start from */
export function recordablePython(snapshot) {
  return loadInterpreter({ indexURL: PYODIDE, _makeSnapshot: true, _loadSnapshot: snapshot });
}

/** @param {Pyodide} pyodide */
export function snapshotOf(pyodide) {
  // What importers know of files would be false after a restore, as a snapshot holds no files.
  pyodide.runPython(
    `import gc, sys, zipimport
sys.path_importer_cache.clear()
zipimport._zip_directory_cache.clear()
gc.collect()
gc.freeze()`,
    { globals: pyodide.toPy({}) },
  );
  // @ts-expect-error: Emscripten's module is not in Pyodide's types
  const emscripten = pyodide._module;
  if (emscripten.HEAPU8.length > FIRST_HEAP) {
    throw new Error("The snapshot has outgrown 30 MiB and would not restore. Preload less.");
  }
  wipeFreeMemory(emscripten);
  return pyodide.makeMemorySnapshot();
}

/** Freed memory is full of leftovers, which would not compress. @param {any} emscripten */
function wipeFreeMemory(emscripten) {
  const top = emscripten._sbrk(0);
  const taken = [];
  for (let size = 2 ** 16; size >= SMALLEST_GAP; size /= 4) {
    let start = 0;
    while (start + size < top) {
      start = emscripten._malloc(size);
      emscripten.HEAPU8.fill(0, start, start + size);
      taken.push(start);
    }
  }
  for (const start of taken) emscripten._free(start);
}

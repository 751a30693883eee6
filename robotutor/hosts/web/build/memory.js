// Making snapshots of Python's memory.

import { loadInterpreter } from "../src/python/interpreter.js";
import { staticData } from "../src/python/static-data.js";
import { wipeFreeMemory, zeroNewBlocks } from "./allocator.js";
import { PYODIDE } from "./files.js";

/** @typedef {import("../src/python/interpreter.js").Pyodide} Pyodide */

// A snapshot is restored into memory of this size, before anything can make it grow.
const FIRST_HEAP = 30 * 2 ** 20;
const PLACE_OF_CODE_DEBUG_RANGES = 12; // among the fields of PyConfig
// As in a browser. Node would give this script's path, which has the builder's user name in it.
const PROGRAM = "./this.program";

/**
 * A Python of which a snapshot can be made, and the static data that it began with.
 * @param {Parameters<typeof loadInterpreter>[0]} options
 */
export async function recordablePython(options) {
  const { instantiate } = WebAssembly;
  let data = new Int32Array();
  WebAssembly.instantiate = new Proxy(instantiate, {
    async apply(_function, _this, [bytes, imports]) {
      const made = /** @type {any} */ (await instantiate(bytes, imports));
      if (made.instance?.exports.memory) {
        data = staticData(made.instance).slice();
        zeroNewBlocks(made.instance.exports);
      }
      return made;
    },
  });
  const pyodide = await loadInterpreter({
    indexURL: PYODIDE,
    _makeSnapshot: true,
    _sysExecutable: PROGRAM,
    ...options,
  });
  WebAssembly.instantiate = instantiate;
  return { pyodide, data };
}

/** Emscripten's module, which is not in Pyodide's types. @param {any} pyodide */
export const emscriptenOf = (pyodide) => pyodide._module;

/** Undo PYTHONNODEBUGRANGES, for which Python has no function. @param {Pyodide} pyodide */
export function recordColumns(pyodide) {
  const python = emscriptenOf(pyodide);
  python.HEAPU32[python.__Py_GetConfig() / 4 + PLACE_OF_CODE_DEBUG_RANGES] = 1;
  if (pyodide.runPython("[*compile('one + two', '', 'eval').co_positions()][-1][3]") !== 9) {
    throw new Error("PyConfig has changed: find the new place of code_debug_ranges.");
  }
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
  const emscripten = emscriptenOf(pyodide);
  if (emscripten.HEAPU8.length > FIRST_HEAP) {
    throw new Error("The snapshot has outgrown 30 MiB and would not restore. Preload less.");
  }
  wipeFreeMemory(emscripten);
  return pyodide.makeMemorySnapshot();
}

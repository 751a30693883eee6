// Bringing Python up inside a worker: from the snapshot, or cold.

import { unpacked } from "./archive.js";
import { fileNow, packedFile, zipFile, zipFileNow } from "./download.js";
import { install } from "./interpreter.js";
import { loadFrom } from "./loader.js";
import { restore } from "./restore.js";

/** @typedef {import("./download.js").Bytes} Bytes */
/** @typedef {{cold: boolean, language: string}} Start */

// How long the page should bear our silence, in seconds.
const BETWEEN_CHUNKS = 30;
const TO_RESTORE = 30;
const TO_START_COLD = 120;
const TO_FETCH_AND_IMPORT = 300;

/** @param {boolean} cold @param {(seconds: number, percent?: number) => void} askPatience */
export function downloadPython(cold, askPatience) {
  /** The bytes that have come of each file, and its size. @type {Map<string, number[]>} */
  const files = new Map();
  /** @param {typeof packedFile} download @param {string} name */
  const watched = (download, name) => {
    files.set(name, [0, 0]);
    return download(name, (got, size) => {
      files.set(name, [got, size]);
      askPatience(BETWEEN_CHUNKS, percentOf([...files.values()]));
    });
  };
  const archives = cold ? ["package.bin", "cold.bin"] : ["package.bin"];
  return Promise.all([
    watched(packedFile, "python-wasm.bin").then(async (bytes) =>
      cold ? bytes : await WebAssembly.compile(bytes),
    ),
    watched(packedFile, "python-js.bin").then(importScript),
    cold ? watched(zipFile, "stdlib.zip") : watched(packedFile, "snapshot.bin"),
    ...archives.map((name) => watched(packedFile, name)),
  ]);
}

/** Undefined until the host has told the size of every file. @param {number[][]} files */
function percentOf(files) {
  if (files.some(([, size]) => !size)) return undefined;
  const [got, size] = [0, 1].map((at) => files.reduce((sum, file) => sum + file[at], 0));
  return Math.min(100, Math.floor((100 * got) / size));
}

/**
 * @param {Start} start @param {ReturnType<typeof downloadPython>} downloads
 * @param {(seconds: number) => void} askPatience
 */
export async function startPython({ cold, language }, downloads, askPatience) {
  const [wasm, glue, base, ...packages] = await downloads;
  askPatience(cold ? TO_START_COLD : TO_RESTORE);
  const pyodide = await (cold
    ? loadFrom({ wasm: /** @type {Bytes} */ (wasm), stdlib: base, glue })
    : restore(wasm, glue, base));
  for (const archive of packages) install(pyodide, unpacked(archive));

  /** @param {string} name @param {string} path */
  const download = (name, path) => {
    askPatience(TO_FETCH_AND_IMPORT);
    pyodide.FS.writeFile(path, zipFileNow(name), { canOwn: true });
  };
  const interpreter = pyodide.pyimport("robotutor.hosts.page.interpreter");
  /** @param {string} name */
  const installArchive = (name) => {
    askPatience(TO_FETCH_AND_IMPORT);
    // The browser's own gzip gives only promises, so here Python's does the work.
    install(pyodide, unpacked(fileNow(name, interpreter.gunzipped)));
  };
  interpreter.wake(language, download, installArchive);
  return pyodide;
}

/** @param {Bytes} source */
async function importScript(source) {
  const address = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  try {
    return await import(address);
  } finally {
    URL.revokeObjectURL(address);
  }
}

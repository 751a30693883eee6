// Bringing Python up inside a worker: from the snapshot, or cold.

import { unpacked } from "./archive.js";
import { fileNow, packedFile, zipFile, zipFileNow } from "./download.js";
import { install, loadInterpreter } from "./interpreter.js";
import { staticData, toggleStaticData } from "./static-data.js";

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
    watched(packedFile, "python-wasm.bin").then((bytes) => WebAssembly.compile(bytes)),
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
  /** @param {WebAssembly.Imports} [imports] */
  const instantiate = async (imports) => {
    const instance = await WebAssembly.instantiate(wasm, imports);
    if (!cold) toggleStaticData(base, staticData(instance));
    return { module: wasm, instance };
  };
  const pyodide = await withDownloads(instantiate, cold ? base : new Uint8Array(), () =>
    loadInterpreter({
      indexURL: new URL(".", self.location.href).href,
      lockFileContents: PYODIDE_LOCK,
      createPyodideModule: glue.default,
      _loadSnapshot: cold ? undefined : base,
    }),
  );
  // @ts-expect-error: Pyodide would hold on to the snapshot's 30 MB for good
  pyodide._api.config._loadSnapshot = undefined;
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

/**
 * Pyodide's loader fetches for itself, and hangs if that goes wrong. While it runs, it gets what
 * we have already downloaded and checked.
 * @template T
 * @param {(imports?: WebAssembly.Imports) => Promise<WebAssembly.WebAssemblyInstantiatedSource>} instantiate
 * @param {Bytes} stdlib @param {() => Promise<T>} load
 * @returns {Promise<T>}
 */
function withDownloads(instantiate, stdlib, load) {
  const { fetch } = self;
  const { instantiateStreaming } = WebAssembly;
  return new Promise((resolve, reject) => {
    self.fetch = async (address) => new Response(String(address).endsWith(".zip") ? stdlib : null);
    WebAssembly.instantiateStreaming = (_response, imports) => {
      const instantiated = instantiate(imports);
      instantiated.catch(reject);
      return instantiated;
    };
    load().then(resolve, reject);
  }).finally(() => {
    self.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  });
}

// Running Pyodide's loader on files that we have already downloaded and checked.

import { loadInterpreter } from "./interpreter.js";

/** @typedef {import("./download.js").Bytes} Bytes */
/** @typedef {import("./interpreter.js").Pyodide} Pyodide */
/** @typedef {{wasm: Bytes | null, stdlib: Bytes | null, glue: any}} Runtime */

const STDLIB = "stdlib.zip";

/**
 * The loader fetches for itself, and hangs if a download or the wasm file's start goes wrong.
 * While it runs, its fetches are answered from `runtime`, and such a failure rejects at once.
 * @param {Runtime} runtime
 * @param {Parameters<typeof loadInterpreter>[0]} options
 * @param {typeof WebAssembly.instantiateStreaming} instantiate
 * @returns {Promise<Pyodide>}
 */
export function loadFrom(runtime, options = {}, instantiate = WebAssembly.instantiateStreaming) {
  const { fetch } = self;
  const { instantiateStreaming } = WebAssembly;
  const indexURL = new URL(".", self.location.href).href;
  return new Promise((resolve, reject) => {
    self.fetch = async (address) =>
      String(address).endsWith(STDLIB)
        ? new Response(runtime.stdlib)
        : new Response(runtime.wasm, { headers: { "Content-Type": "application/wasm" } });
    WebAssembly.instantiateStreaming = (response, imports) => {
      const instantiated = instantiate(response, imports);
      instantiated.catch(reject);
      return instantiated;
    };
    loadInterpreter({
      indexURL,
      stdLibURL: indexURL + STDLIB,
      lockFileContents: PYODIDE_LOCK,
      createPyodideModule: runtime.glue.default,
      ...options,
    }).then(resolve, reject);
  }).finally(() => {
    self.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  });
}

// Starting Pyodide in the same way in the build and in a browser, which a snapshot depends on.

import { loadPyodide } from "pyodide";

/** @typedef {import("pyodide").PyodideAPI} Pyodide */

export const PACKAGES = "/lib/python3.14/site-packages";

/** @param {Parameters<typeof loadPyodide>[0]} options */
export async function loadInterpreter(options) {
  const { Module } = WebAssembly;
  WebAssembly.Module = new Proxy(Module, { construct: withoutCallHelper });
  try {
    return await loadPyodide({
      jsglobals: {}, // Python needs nothing of the browser's
      ...options,
      env: { PYTHONDONTWRITEBYTECODE: "1", ...options?.env },
    });
  } finally {
    WebAssembly.Module = Module;
  }
}

/**
 * Where the engine has WasmGC, Pyodide adds a helper that ties a snapshot to such engines and
 * that crashes some iPads. It runs without the helper if that fails to compile.
 * @param {typeof WebAssembly.Module} Module @param {[Uint8Array<ArrayBuffer>]} bytes
 */
function withoutCallHelper(Module, [bytes]) {
  if (bytes.length < 1000 && new TextDecoder().decode(bytes).includes("trampoline_call")) {
    throw new WebAssembly.CompileError("The call helper is switched off.");
  }
  return new Module(bytes);
}

/** @param {Pyodide} pyodide @param {import("./archive.js").Files} files */
export function install(pyodide, files) {
  const folders = new Set([...files.keys()].map((name) => name.replace(/[^/]*$/, "")));
  for (const folder of folders) pyodide.FS.mkdirTree(`${PACKAGES}/${folder}`);
  for (const [name, content] of files) {
    pyodide.FS.writeFile(`${PACKAGES}/${name}`, content, { canOwn: true });
  }
}

// Starting Python from the snapshot. In a browser, only this uses Pyodide's private names, so the
// cold start still works if they change.

import { loadFrom } from "./loader.js";
import { withEmptyPages } from "./sparse.js";
import { staticData, toggleStaticData } from "./static-data.js";

/** @param {WebAssembly.Module} module @param {any} glue @param {Uint8Array} sparse */
export async function restore(module, glue, sparse) {
  const snapshot = withEmptyPages(sparse);
  const pyodide = await loadFrom(
    { wasm: null, stdlib: null, glue },
    { _loadSnapshot: snapshot },
    async (_response, imports) => {
      const instance = await WebAssembly.instantiate(module, imports);
      toggleStaticData(snapshot, staticData(instance));
      return { module, instance };
    },
  );
  // @ts-expect-error: Pyodide would hold on to the snapshot's 30 MB for good
  pyodide._api.config._loadSnapshot = undefined;
  return pyodide;
}

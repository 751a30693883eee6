// node build/runtime.js OUT: Pyodide's own files, as the site serves them.

import { copyFile, readFile } from "node:fs/promises";
import { PYODIDE, writePacked } from "./files.js";

const out = process.argv[2];
await Promise.all([
  writePacked(`${out}/python-wasm.bin`, await readFile(`${PYODIDE}pyodide.asm.wasm`), 6),
  writePacked(`${out}/python-js.bin`, await readFile(`${PYODIDE}pyodide.asm.mjs`)),
  copyFile(`${PYODIDE}python_stdlib.zip`, `${out}/stdlib.zip`),
]);

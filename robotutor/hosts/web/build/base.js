// node build/base.js OUT MODULE...: a snapshot of Python with these standard modules imported.
// It seldom changes, so the package's snapshot is made on top of it.

import { writeFileSync } from "node:fs";
import { emscriptenOf, recordablePython, snapshotOf } from "./memory.js";

const [out, ...modules] = process.argv.slice(2);
// To save bytes, with no docstrings and no column numbers. Code compiled in a browser has both.
const env = { PYTHONOPTIMIZE: "2", PYTHONNODEBUGRANGES: "1" };
const { pyodide } = await recordablePython({ env });
for (const module of modules) pyodide.pyimport(module).destroy();
const python = emscriptenOf(pyodide);
python._PyConfig_Set(python.stringToNewUTF8("optimization_level"), python._PyLong_FromLong(0));
writeFileSync(`${out}/base`, snapshotOf(pyodide));

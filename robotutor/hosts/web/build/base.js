// node build/base.js OUT MODULE...: a snapshot of Python with these standard modules imported.
// It seldom changes, so the package's snapshot is made on top of it.

import { writeFileSync } from "node:fs";
import { recordablePython, snapshotOf } from "./memory.js";

const [out, ...modules] = process.argv.slice(2);
const pyodide = await recordablePython();
for (const module of modules) pyodide.pyimport(module).destroy();
writeFileSync(`${out}/base`, snapshotOf(pyodide));

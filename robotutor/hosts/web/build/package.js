// node build/package.js OUT < PLAN: the package's archives, and the snapshot that goes with it.

import { createHash } from "node:crypto";
import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { text } from "node:stream/consumers";
import { packed } from "../src/python/archive.js";
import { install, PACKAGES } from "../src/python/interpreter.js";
import { withoutEmptyPages } from "../src/python/sparse.js";
import { toggleStaticData } from "../src/python/static-data.js";
import { writePacked } from "./files.js";
import { recordablePython, recordColumns, snapshotOf } from "./memory.js";

/** @typedef {import("../src/python/archive.js").Files} Files */

/**
 * `archives` gives each archive's files: the name in the browser, and the path here.
 * @type {{archives: Record<string, Record<string, string>>, preload: string[], base: string,
 *   bytecode: string}}
 */
const plan = JSON.parse(await text(process.stdin));
const out = process.argv[2];
const base = readFileSync(plan.base);

const COMPILER = `
import py_compile

def compiled(path):
    mode = py_compile.PycInvalidationMode.UNCHECKED_HASH
    return py_compile.compile(path, doraise=True, invalidation_mode=mode)

compiled`;

/** @param {string} name */
const bytecodeName = (name) => name.replace(/([^/]+)\.py$/, "__pycache__/$1.cpython-314.pyc");

/** Compiled by Pyodide's own Python, and only where the source is new. @param {Files} sources */
async function bytecodeOf(sources) {
  const kept = [...sources]
    .filter(([name]) => name.endsWith(".py"))
    .map(([name, source]) => {
      const digest = createHash("sha256").update(name).update(source).digest("hex");
      return [name, `${plan.bytecode}/${digest}`];
    });
  const missing = kept.filter(([, path]) => !existsSync(path));
  if (missing.length) {
    const { pyodide } = await recordablePython({ _loadSnapshot: base });
    install(pyodide, sources);
    const compiled = pyodide.runPython(COMPILER);
    for (const [name, path] of missing) {
      // Read by the name that it is shipped under, so that a wrong tag fails here.
      compiled(`${PACKAGES}/${name}`);
      writeFileSync(`${path}.draft`, pyodide.FS.readFile(`${PACKAGES}/${bytecodeName(name)}`));
      renameSync(`${path}.draft`, path);
    }
  }
  return new Map(kept.map(([name, path]) => [bytecodeName(name), readFileSync(path)]));
}

try {
  const paths = Object.values(plan.archives).flatMap(Object.entries);
  const sources = new Map(paths.map(([name, path]) => [name, readFileSync(path)]));
  const files = new Map([...sources, ...(await bytecodeOf(sources))]);
  // Python needs a module's source file to be there, but never reads it beside such bytecode.
  for (const name of sources.keys()) if (name.endsWith(".py")) files.set(name, Buffer.alloc(0));
  const { pyodide, data } = await recordablePython({ _loadSnapshot: base });
  install(pyodide, files);
  const interpreter = pyodide.pyimport("robotutor.hosts.page.interpreter");
  // The modules that are in the snapshot are needed as files only by a cold start.
  const cold = new Map();
  for (const path of interpreter.preload(plan.preload.join(" ")).split("\n")) {
    const source = path.slice(PACKAGES.length + 1);
    if (!(source in plan.archives.package)) {
      throw new Error(`${source} is to be fetched on demand, but the snapshot imports it.`);
    }
    for (const name of [source, bytecodeName(source)]) {
      cold.set(name, files.get(name));
      files.delete(name);
    }
  }
  recordColumns(pyodide);
  const snapshot = snapshotOf(pyodide);
  toggleStaticData(snapshot, data);
  await Promise.all([
    writePacked(`${out}/snapshot.bin`, Buffer.concat(withoutEmptyPages(snapshot))),
    writePacked(`${out}/cold.bin`, Buffer.concat(packed(cold))),
    ...Object.entries(plan.archives).map(([archive, held]) => {
      const names = new Set(Object.keys(held).flatMap((name) => [name, bytecodeName(name)]));
      const own = new Map([...files].filter(([name]) => names.has(name)));
      return writePacked(`${out}/${archive}.bin`, Buffer.concat(packed(own)));
    }),
  ]);
} catch (error) {
  // Left to itself, Node would print the line that threw: a megabyte of Pyodide.
  console.error(String(error));
  process.exitCode = 1;
}

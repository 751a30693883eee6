// node build/scripts.js OUT: bundle the scripts, styles and fonts.

import { readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { build } from "esbuild";
import { PYODIDE, WEB } from "./files.js";

const { info } = JSON.parse(readFileSync(`${PYODIDE}pyodide-lock.json`, "utf8"));
const workers = readdirSync(`${WEB}src`, { recursive: true, encoding: "utf8" })
  .filter((path) => path.endsWith(".worker.js"))
  .map((path) => [basename(path, ".js"), `src/${path}`]);

/** @type {import("esbuild").BuildOptions} */
const shared = {
  absWorkingDir: WEB,
  outdir: process.argv[2],
  bundle: true,
  minify: true,
  charset: "utf8",
  format: "esm",
  target: ["chrome100", "firefox114", "safari16.4"],
};

await Promise.all([
  build({ ...shared, entryPoints: ["src/start.js"], format: "iife", target: "es5" }),
  build({ ...shared, entryPoints: ["src/page.js"], splitting: true }),
  build({
    ...shared,
    entryPoints: ["teacher.js", "projector.js", "teacher.css"].map((name) => `src/teacher/${name}`),
  }),
  build({
    ...shared,
    entryPoints: { ...Object.fromEntries(workers), "code-worker": "src/editor/worker.js" },
    external: ["node:*", "ws"],
    define: { PYODIDE_LOCK: JSON.stringify(JSON.stringify({ info, packages: {} })) },
  }),
  build({
    ...shared,
    entryPoints: { lessons: "src/lessons.css", fonts: "@fontsource-variable/nunito/index.css" },
    loader: { ".woff2": "file" },
    assetNames: "[name]",
  }),
]);

import { writeFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { gzip } from "node:zlib";

export const WEB = fileURLToPath(new URL("..", import.meta.url));
export const PYODIDE = `${WEB}node_modules/pyodide/`;

/** @param {string} path @param {Uint8Array} content @param {number} level */
export async function writePacked(path, content, level = 6) {
  await writeFile(path, await promisify(gzip)(content, { level, chunkSize: 1 << 22 }));
}

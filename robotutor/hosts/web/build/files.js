import { writeFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { gzip } from "node:zlib";

export const WEB = fileURLToPath(new URL("..", import.meta.url));
export const PYODIDE = `${WEB}node_modules/pyodide/`;

/**
 * @param {string} path @param {Uint8Array} content
 * @param {number} memLevel a lower one makes shorter blocks, which suits machine code
 */
export async function writePacked(path, content, memLevel = 8) {
  await writeFile(path, await promisify(gzip)(content, { level: 9, memLevel, chunkSize: 1 << 22 }));
}

// The package as one file: a line of JSON that lists names and sizes, then the files end to end.

/** @typedef {Map<string, Uint8Array>} Files */

/** @param {Files} files */
export function packed(files) {
  const index = [...files].map(([name, content]) => [name, content.length]);
  return [new TextEncoder().encode(`${JSON.stringify(index)}\n`), ...files.values()];
}

/** @param {Uint8Array} archive @returns {Files} */
export function unpacked(archive) {
  let end = archive.indexOf("\n".charCodeAt(0)) + 1;
  /** @type {[string, number][]} */
  const index = JSON.parse(new TextDecoder().decode(archive.subarray(0, end)));
  const files = new Map();
  for (const [name, size] of index) {
    files.set(name, archive.subarray(end, end + size));
    end += size;
  }
  return files;
}

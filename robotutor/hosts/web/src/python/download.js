// A worker's downloads. Each is checked, and a bad one is asked for again past every cache.

/** @typedef {Uint8Array<ArrayBuffer>} Bytes */
/** How many bytes have come, and how many the host has promised. @typedef {(got: number, size: number) => void} OnProgress */

const ZIP_END = [0x50, 0x4b, 5, 6];
const ZIP_END_LENGTH = 22;

/** @param {string} name */
const address = (name) => new URL(name, self.location.href);

/**
 * A gzipped file. We unpack it ourselves, since a static host may not, and gzip's own checksum
 * then tells if it is whole.
 * @param {string} name @param {OnProgress} onProgress
 */
export function packedFile(name, onProgress) {
  return twice(name, onProgress, (body) =>
    bytesOf(body.pipeThrough(new DecompressionStream("gzip"))),
  );
}

/** @param {string} name @param {OnProgress} onProgress */
export function zipFile(name, onProgress) {
  return twice(name, onProgress, async (body) => wholeZip(name, await bytesOf(body)));
}

/** @param {string} name */
export function zipFileNow(name) {
  return fileNow(name, (bytes) => wholeZip(name, bytes));
}

/**
 * For the middle of an import, where Python cannot wait for a promise.
 * @param {string} name @param {(bytes: Bytes) => Bytes} read throws if the file is not whole
 */
export function fileNow(name, read) {
  /** @param {boolean} afresh */
  const attempt = (afresh) => {
    const request = new XMLHttpRequest();
    request.open("GET", address(name), false);
    request.responseType = "arraybuffer";
    if (afresh) request.setRequestHeader("Cache-Control", "no-cache");
    request.send();
    return read(new Uint8Array(request.response));
  };
  try {
    return attempt(false);
  } catch {
    return attempt(true);
  }
}

/**
 * @param {string} name @param {OnProgress} onProgress
 * @param {(body: ReadableStream<Bytes>) => Promise<Bytes>} read
 */
function twice(name, onProgress, read) {
  /** @param {RequestCache} cache */
  const attempt = async (cache) => {
    const response = await fetch(address(name), { cache });
    if (!response.ok || !response.body) throw new Error(`${name}: ${response.status}`);
    const size = Number(response.headers.get("Content-Length"));
    let got = 0;
    const watch = /** @type {Transformer<Bytes, Bytes>} */ ({
      transform(chunk, stream) {
        got += chunk.length;
        onProgress(got, size);
        stream.enqueue(chunk);
      },
    });
    return read(response.body.pipeThrough(new TransformStream(watch)));
  };
  return attempt("default").catch(() => attempt("reload"));
}

/** @param {ReadableStream} stream */
async function bytesOf(stream) {
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/** @param {string} name @param {Bytes} bytes */
function wholeZip(name, bytes) {
  const end = bytes.subarray(-ZIP_END_LENGTH);
  if (ZIP_END.some((byte, index) => end[index] !== byte)) throw new Error(`${name} is cut short`);
  return bytes;
}

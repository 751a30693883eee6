// More than half of a snapshot is zeros, which cost nothing to download but are slow to unpack.
// So it travels as its length, a byte for each page that tells if it is kept, and the kept pages.

const PAGE = 1024;
const HEADER = 4;

/** The parts of the file. @param {Uint8Array} whole */
export function withoutEmptyPages(whole) {
  const pages = Array.from({ length: Math.ceil(whole.length / PAGE) }, (_, index) =>
    whole.subarray(index * PAGE, (index + 1) * PAGE),
  );
  const isKept = Uint8Array.from(pages, (page) => Number(page.some(Boolean)));
  const length = new Uint8Array(Uint32Array.of(whole.length).buffer);
  return [length, isKept, ...pages.filter((_, index) => isKept[index])];
}

/** @param {Uint8Array} sparse */
export function withEmptyPages(sparse) {
  const whole = new Uint8Array(new DataView(sparse.buffer, sparse.byteOffset).getUint32(0, true));
  const isKept = sparse.subarray(HEADER, HEADER + Math.ceil(whole.length / PAGE));
  let from = HEADER + isKept.length;
  for (let index = 0; index < isKept.length; index++) {
    if (!isKept[index]) continue;
    whole.set(sparse.subarray(from, from + PAGE), index * PAGE);
    from += PAGE;
  }
  return whole;
}

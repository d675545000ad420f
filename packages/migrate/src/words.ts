const BITS = 8192;
const IS_WORD = Uint8Array.from(
  { length: 128 },
  (_, code) => +/\w/.test(String.fromCharCode(code)),
);

/** A Bloom filter of a text's words, so that a search for a name need not read every file again. */
export function wordFilter(text: string): Uint8Array {
  const filter = new Uint8Array(BITS / 8);
  forEachWord(text, (bit) => {
    filter[bit >> 3] = (filter[bit >> 3] ?? 0) | (1 << (bit & 7));
  });
  return filter;
}

/** Tests a filter. It is false only where the text lacks one of the phrase's words. */
export function mayHaveWords(phrase: string): (filter: Uint8Array) => boolean {
  const bits: number[] = [];
  forEachWord(phrase, (bit) => bits.push(bit));
  return (filter) => bits.every((bit) => (filter[bit >> 3] ?? 0) & (1 << (bit & 7)));
}

function forEachWord(text: string, visit: (bit: number) => void): void {
  let hash = 0;
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    if (code < 128 && IS_WORD[code]) hash = Math.imul(hash ^ code, 0x01000193);
    else if (hash !== 0) {
      visit((hash ^ (hash >>> 15)) & (BITS - 1));
      hash = 0;
    }
  }
  if (hash !== 0) visit((hash ^ (hash >>> 15)) & (BITS - 1));
}
